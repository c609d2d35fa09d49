import { latestWaits, usualReplyTime } from "~/features/companies/page/reply-time";
import { imageFields } from "~/features/files/image-fields";
import { positionFields } from "~/features/places/position";
import { db, type Prisma } from "~/platform/db.server";
import { advertFields } from "../advert";
import { publicJob } from "../visibility.server";

export const publishedJobFields = {
  ...advertFields,
  id: true,
  state: true,
  filled: true,
  salaryMin: true,
  salaryMax: true,
  salaryPeriod: true,
  publishedAt: true,
  ...positionFields,
  followsCompany: true,
  company: {
    select: {
      id: true,
      name: true,
      slug: true,
      description: true,
      sector: true,
      teamSize: true,
      founded: true,
      website: true,
      address: true,
      town: true,
      postcode: true,
      logo: imageFields,
      hero: imageFields,
    },
  },
} satisfies Prisma.JobSelect;

/** What the employer wrote about a job and about itself. */
export type JobAdvert = Prisma.JobGetPayload<{ select: typeof publishedJobFields }>;

export type JobDetail = JobAdvert & { company: { replyTime: string | null } };

async function findJob(where: Prisma.JobWhereInput): Promise<JobDetail | null> {
  const companyFields = {
    ...publishedJobFields.company.select,
    applications: latestWaits(new Date()),
  };
  const job = await db().job.findFirst({
    where,
    select: { ...publishedJobFields, company: { select: companyFields } },
  });
  if (!job) return null;
  const { applications, ...company } = job.company;
  return { ...job, company: { ...company, replyTime: usualReplyTime(applications) } };
}

/** A job that anybody may see, though it may have closed. */
export function findPublicJob(id: string): Promise<JobDetail | null> {
  return findJob({ id, ...publicJob });
}

/** Any of a company's jobs, for its own team to preview. */
export function findJobToPreview(companyId: string, id: string): Promise<JobDetail | null> {
  return findJob({ id, companyId });
}
