import { nameKey } from "~/features/companies/name-key";
import { href } from "~/lib/href";
import { looseKey } from "~/lib/text/text";
import { db, type Prisma } from "~/platform/db.server";
import { absoluteUrl } from "~/platform/settings.server";
import { openJob } from "./visibility.server";

/** Enough of a job to tell whether another advert is for the same one. */
export interface Twinnable {
  id?: string;
  title: string;
  location: string;
  postcode: string | null;
  applyUrl: string | null;
  company: { name: string; town?: string | null; postcode?: string | null };
}

export const twinFields = {
  id: true,
  title: true,
  location: true,
  postcode: true,
  applyUrl: true,
  company: { select: { name: true, town: true, postcode: true } },
} satisfies Prisma.JobSelect;

function postcodeOf({ postcode, location, company }: Twinnable): string | null | undefined {
  return (
    postcode ?? (location.toLowerCase() === company.town?.toLowerCase() ? company.postcode : null)
  );
}

/** Two jobs are one if they share any of these: a title with a link, or with an employer and a place. */
export function twinKeys(job: Twinnable): string[] {
  const links = [job.applyUrl, job.id && absoluteUrl(href("/job/:id", job.id))].map((link) =>
    link?.replace(/\?source=\w+$/, ""),
  );
  const places = [postcodeOf(job), ...job.location.split(",").map(looseKey)].map(
    (place) => place && `${nameKey(job.company.name)} ${place}`,
  );
  return [...links, ...places].flatMap((key) => (key ? `${looseKey(job.title)} ${key}` : []));
}

/** The employer's own advert takes the place of an imported one. */
export async function closeImportedTwins(id: string, now: Date): Promise<void> {
  const job = await db().job.findFirst({ where: { id, ...openJob(now) }, select: twinFields });
  if (!job) return;
  const keys = twinKeys(job);
  const alike = await db().job.findMany({
    where: {
      state: "open",
      sourceName: { not: null },
      title: { equals: job.title, mode: "insensitive" },
    },
    select: twinFields,
  });
  const twins = alike.filter((other) => twinKeys(other).some((key) => keys.includes(key)));
  await closeImportedJobs(
    twins.map((twin) => twin.id),
    now,
  );
}

export async function closeImportedJobs(ids: string[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  await db().job.updateMany({
    where: { id: { in: ids }, state: "open" },
    data: { state: "closed", closedAt: now },
  });
}
