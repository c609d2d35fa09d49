import { advertFields, type JobAdvert } from "~/features/jobs/page/find-job.server";
import { jobSearchPath } from "~/features/jobs/search/job-search";
import { matchJobs } from "~/features/jobs/search/match-jobs.server";
import { dateToDay } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { absoluteUrl } from "~/platform/settings.server";
import { companyBasics, toApiPage } from "./api-parts.server";
import type { ApiJob, ApiPage } from "./api-schemas.server";
import type { ExactSearch } from "./exact-search.server";

export async function listApiJobs(
  { search, origin }: ExactSearch,
  now: Date,
): Promise<ApiPage<ApiJob>> {
  const { jobs } = await matchJobs(search, origin, now);
  const details = await db().job.findMany({
    where: { id: { in: jobs.items.map(({ id }) => id) } },
    select: advertFields,
  });
  const items = jobs.items.flatMap(({ id, miles }) => {
    const job = details.find((detail) => detail.id === id);
    return job ? toApiJob(job, miles) : [];
  });
  return toApiPage({ ...jobs, items }, jobSearchPath(search, "/api/v1/jobs"));
}

function toApiJob(job: JobAdvert, miles: number | null): ApiJob {
  const { salaryMin: min, salaryMax: max, salaryPeriod: period } = job;
  return {
    id: job.id,
    url: absoluteUrl(`/job/${job.id}`),
    title: job.title,
    type: job.jobType,
    description: job.description,
    skills: job.requiredSkills,
    location: job.location,
    miles,
    salary: job.salary,
    pay: period && { min, max, period },
    youngestAgeBand: job.youngestAgeBand,
    needsExperience: job.needsExperience,
    needsLicence: job.needsLicence,
    startsOn: job.startsOn && dateToDay(job.startsOn),
    endsOn: job.endsOn && dateToDay(job.endsOn),
    places: job.places,
    deadline: job.deadline && dateToDay(job.deadline),
    publishedAt: job.publishedAt?.toISOString() ?? null,
    company: companyBasics(job.company),
  };
}
