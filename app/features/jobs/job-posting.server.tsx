import { renderToStaticMarkup } from "react-dom/server";
import type { JobPosting, MonetaryAmount, Place, WithContext } from "schema-dts";
import { dateToDay, endOfDay } from "~/lib/dates";
import { imageUrl } from "~/lib/image";
import { absoluteUrl } from "~/platform/settings.server";
import { site } from "~/site";
import type { JobDetail } from "./find-job.server";
import type { JobType } from "./job";
import { isRemote, jobAddress } from "./job-address";
import { JobDescription } from "./job-description-text";

/** Google's values. It has none for an apprenticeship, whose hours we do not know. */
const employmentTypes: Partial<Record<string, string>> = {
  "Full-time": "FULL_TIME",
  "Part-time": "PART_TIME",
  Contract: "CONTRACTOR",
  Internship: "INTERN",
  Apprenticeship: "OTHER",
  Seasonal: "TEMPORARY",
  "Work experience": "INTERN",
} satisfies Record<JobType, string>;

/** Structured data for search engines, which allow it only while the job is open. */
export function jobPosting(job: JobDetail): WithContext<JobPosting> {
  const { company } = job;
  return {
    "@context": "https://schema.org",
    "@type": "JobPosting",
    url: absoluteUrl(`/job/${job.id}`),
    identifier: { "@type": "PropertyValue", name: company.name, value: job.id },
    title: job.title,
    description: renderToStaticMarkup(<JobDescription text={job.description} />),
    datePosted: job.publishedAt?.toISOString(),
    validThrough: job.deadline ? endOfDay(dateToDay(job.deadline)).toISOString() : undefined,
    employmentType: employmentTypes[job.jobType],
    directApply: job.applyUrl === null,
    industry: company.sector ?? undefined,
    skills: job.requiredSkills.join(", ") || undefined,
    jobStartDate: job.startsOn ? dateToDay(job.startsOn) : undefined,
    totalJobOpenings: job.places ?? undefined,
    baseSalary: baseSalary(job),
    hiringOrganization: {
      "@type": "Organization",
      name: company.name,
      sameAs: company.website ?? absoluteUrl(`/company/${company.slug}`),
      logo: company.logo ? absoluteUrl(imageUrl(company.logo, 400)) : undefined,
    },
    ...(isRemote(job)
      ? {
          jobLocationType: "TELECOMMUTE",
          applicantLocationRequirements: { "@type": "Country", name: "GB" },
        }
      : { jobLocation: workplace(job) }),
  };
}

function baseSalary(job: JobDetail): MonetaryAmount | undefined {
  const { salaryMin: min, salaryMax: max, salaryPeriod: period } = job;
  if (!period) return undefined;
  const amount =
    min === max
      ? { value: min ?? undefined }
      : { minValue: min ?? undefined, maxValue: max ?? undefined };
  return {
    "@type": "MonetaryAmount",
    currency: "GBP",
    value: { "@type": "QuantitativeValue", unitText: period.toUpperCase(), ...amount },
  };
}

function workplace(job: JobDetail): Place {
  const { street, postcode } = jobAddress(job);
  return {
    "@type": "Place",
    address: {
      "@type": "PostalAddress",
      streetAddress: street ?? undefined,
      addressLocality: job.location,
      addressRegion: site.county,
      postalCode: postcode ?? undefined,
      addressCountry: "GB",
    },
  };
}
