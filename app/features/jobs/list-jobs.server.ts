import { hash } from "node:crypto";
import { imageFields } from "~/features/files/image-fields";
import type { Reach } from "~/features/travel/commute";
import { paged, type Page } from "~/lib/paging";
import { excerptOf } from "~/lib/text/text-blocks";
import { db, type Prisma } from "~/platform/db.server";
import { advertFields, excerptLength } from "./advert";
import { openJob } from "./visibility.server";

const cardFields = {
  ...advertFields,
  id: true,
  publishedAt: true,
  locationSource: true,
  followsCompany: true,
  company: {
    select: { town: true, postcode: true, name: true, slug: true, sector: true, logo: imageFields },
  },
} satisfies Prisma.JobSelect;

/** What a job's card can show. */
export interface JobSummary extends Omit<
  Prisma.JobGetPayload<{ select: typeof cardFields }>,
  "description" | "questions"
> {
  /** The start of the description, on one line. */
  excerpt: string;
  /** Changes with anything above. */
  fingerprint: string;
  /** From the place that was searched near. */
  miles: number | null;
  reach?: Reach;
}

async function listJobs(
  where: Prisma.JobWhereInput,
  range: { skip?: number; take?: number } = {},
): Promise<JobSummary[]> {
  const jobs = await db().job.findMany({
    where,
    orderBy: [{ publishedAt: "desc" }, { id: "asc" }],
    select: cardFields,
    ...range,
  });
  return jobs.map(({ description, questions: _questions, ...job }) => {
    const excerpt = excerptOf(description.slice(0, 2 * excerptLength), excerptLength);
    const fingerprint = hash("sha1", JSON.stringify([job, excerpt]), "base64url");
    return { ...job, excerpt, fingerprint, miles: null };
  });
}

/** In the order given. */
export async function listJobsWithIds(ids: string[]): Promise<JobSummary[]> {
  const jobs = ids.length > 0 ? await listJobs({ id: { in: ids } }) : [];
  return jobs.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function listLatestJobs(take: number, now: Date): Promise<JobSummary[]> {
  return listJobs(openJob(now), { take });
}

const companyJobsPerPage = 20;

export function listCompanyJobs(
  companyId: string,
  page: number,
  now: Date,
): Promise<Page<JobSummary>> {
  const where = { ...openJob(now), companyId };
  return paged(page, companyJobsPerPage, db().job.count({ where }), (range) =>
    listJobs(where, range),
  );
}
