import { imageFields } from "~/features/files/image-fields";
import { db, type Prisma } from "~/platform/db.server";
import { publicJob } from "./visibility.server";

const jobDetailFields = {
  id: true,
  title: true,
  location: true,
  postcode: true,
  jobType: true,
  salary: true,
  salaryMin: true,
  salaryMax: true,
  salaryPeriod: true,
  description: true,
  requiredSkills: true,
  deadline: true,
  youngestAgeBand: true,
  needsExperience: true,
  needsLicence: true,
  startsOn: true,
  endsOn: true,
  places: true,
  applyUrl: true,
  state: true,
  filled: true,
  publishedAt: true,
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

export type JobDetail = Prisma.JobGetPayload<{ select: typeof jobDetailFields }>;

/** A job that anybody may see, though it may have closed. */
export function findPublicJob(id: string): Promise<JobDetail | null> {
  return db().job.findFirst({ where: { id, ...publicJob }, select: jobDetailFields });
}

/** Any of a company's jobs, for its own team to preview. */
export function findJobToPreview(companyId: string, id: string): Promise<JobDetail | null> {
  return db().job.findFirst({ where: { id, companyId }, select: jobDetailFields });
}
