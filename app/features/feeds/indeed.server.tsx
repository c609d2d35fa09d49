import XmlBuilder from "fast-xml-builder";
import { renderToStaticMarkup } from "react-dom/server";
import { ageLimitLabels } from "~/features/accounts/account";
import { advertFields, type JobAdvert } from "~/features/jobs/find-job.server";
import { type JobType } from "~/features/jobs/job";
import { isRemote, jobAddress } from "~/features/jobs/job-address";
import { JobDescription } from "~/features/jobs/job-description-text";
import { placementDates } from "~/features/jobs/placement";
import { openJob } from "~/features/jobs/visibility.server";
import { dateToDay } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { absoluteUrl, settings } from "~/platform/settings.server";
import { site } from "~/site";
import { xmlText } from "./xml-text";

const indeedJobTypes: Partial<Record<string, string>> = {
  "Full-time": "fulltime",
  "Part-time": "parttime",
  Contract: "contract",
  Internship: "internship",
  Apprenticeship: "apprenticeship",
  Seasonal: "temporary",
  "Work experience": "internship",
} satisfies Record<JobType, string>;

const builder = new XmlBuilder({ ignoreAttributes: false, cdataPropName: "#cdata" });

type Elements = Record<string, string | null | undefined>;

/** Every open job, because Indeed takes no partial feed. */
export async function indeedXml(now: Date): Promise<string> {
  const jobs = await db().job.findMany({
    where: openJob(now),
    orderBy: [{ publishedAt: "desc" }, { id: "asc" }],
    select: advertFields,
  });
  return builder.build({
    "?xml": { "@_version": "1.0", "@_encoding": "utf-8" },
    source: {
      ...inCdata({ publisher: site.name, publisherurl: absoluteUrl("/") }),
      job: jobs.map((job) => inCdata(elementsOf(job))),
    },
  });
}

/** Indeed wants each value in a CDATA section. Empty ones are left out. */
function inCdata(elements: Elements): Record<string, { "#cdata": string }> {
  return Object.fromEntries(
    Object.entries(elements).flatMap(([name, text]) =>
      text ? [[name, { "#cdata": xmlText(text) }]] : [],
    ),
  );
}

function elementsOf(job: JobAdvert): Elements {
  const { company } = job;
  const { street, postcode } = jobAddress(job);
  return {
    title: job.title,
    date: job.publishedAt?.toISOString(),
    referencenumber: job.id,
    requisitionid: job.id,
    url: absoluteUrl(`/job/${job.id}`),
    company: company.name,
    sourcename: company.name,
    city: isRemote(job) ? (company.town ?? site.region) : job.location,
    state: site.county,
    country: "GB",
    postalcode: postcode,
    streetaddress: street,
    // A company's own address is not public.
    email: settings().contactEmail,
    description: descriptionHtml(job),
    salary: job.salary,
    jobtype: indeedJobTypes[job.jobType],
    category: company.sector,
    experience: job.needsExperience ? "Experience needed" : "No experience needed",
    expirationdate: job.deadline && dateToDay(job.deadline),
    remotetype: isRemote(job) ? "Fully remote" : null,
  };
}

/** It includes what the job's page says and Indeed has no element for. */
function descriptionHtml(job: JobAdvert): string {
  const dates = placementDates(job);
  const text = [
    job.description,
    job.requiredSkills.length > 0 && `Skills: ${job.requiredSkills.join(", ")}`,
    dates && `Dates: ${dates}`,
    `Who can apply: ${ageLimitLabels[job.youngestAgeBand]}`,
    job.needsLicence && "You need a driving licence.",
  ];
  // Indeed asks for no entities. Quotes are harmless outside a tag, but < and & must stay escaped.
  return renderToStaticMarkup(<JobDescription text={text.filter(Boolean).join("\n\n")} />)
    .replaceAll("&#x27;", "'")
    .replaceAll("&quot;", '"');
}
