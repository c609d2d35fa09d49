import type { Actor } from "~/features/accounts/account";
import { publicCompany } from "~/features/companies/visibility.server";
import type { JobSearch } from "~/features/jobs/search/job-search";
import { readSite } from "~/features/site/site-state.server";
import { hasRunOut } from "~/features/travel/timetable.server";
import { NotFound } from "~/lib/errors";
import type { Href } from "~/lib/href";
import { db, type Prisma } from "~/platform/db.server";
import { describeAlert, fromQuery, type AlertFrequency } from "./alert";

export interface OwnAlert {
  id: string;
  kind: "search" | "company";
  name: string;
  path: Href;
  frequency: AlertFrequency;
  /** Why it can find nothing. */
  problem: string | null;
}

export const watchedFields = {
  search: true,
  company: { select: { name: true, slug: true } },
} satisfies Prisma.AlertSelect;

/** Following a company lies dormant while that company is hidden. */
export function alertsOf(actor: Actor): Prisma.AlertWhereInput {
  return { accountId: actor.id, OR: [{ companyId: null }, { company: publicCompany }] };
}

/** Newest first. `mostAlerts` keeps them to one page. */
export async function listAlerts(actor: Actor): Promise<OwnAlert[]> {
  const alerts = await db().alert.findMany({
    where: alertsOf(actor),
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    select: { id: true, frequency: true, latitude: true, ...watchedFields },
  });
  const { timetable } = await readSite();
  const problemOf = ({ near, by }: JobSearch, latitude: number | null): string | null => {
    if (near && latitude === null)
      return `Paused: we cannot tell where “${near}” is. Make it again with a postcode.`;
    return by && (!timetable || hasRunOut(timetable, new Date()))
      ? "Paused until we have bus times again."
      : null;
  };
  return alerts.map(({ id, frequency, latitude, ...watched }) => ({
    id,
    problem: problemOf(fromQuery(watched.search), latitude),
    frequency,
    kind: watched.company ? "company" : "search",
    ...describeAlert(watched),
  }));
}

export async function isFollowing(actor: Actor | null, companyId: string): Promise<boolean> {
  if (!actor) return false;
  return (await db().alert.count({ where: { accountId: actor.id, companyId } })) > 0;
}

export async function changeFrequency(
  actor: Actor,
  id: string,
  frequency: AlertFrequency,
): Promise<void> {
  const where = { id, accountId: actor.id };
  const { count } = await db().alert.updateMany({ where, data: { frequency } });
  if (count === 0) throw new NotFound();
}

export async function removeAlert(actor: Actor, id: string): Promise<void> {
  const { count } = await db().alert.deleteMany({ where: { id, accountId: actor.id } });
  if (count === 0) throw new NotFound();
}

export async function unfollowCompany(actor: Actor, slug: string): Promise<void> {
  await db().alert.deleteMany({
    where: { accountId: actor.id, company: { slugs: { some: { slug } } } },
  });
}

/** Follows and saved jobs are hidden with a deleted company, so their owners could never remove them. */
export async function forgetInterest(companyId: string): Promise<void> {
  await db().alert.deleteMany({ where: { companyId } });
  await db().savedJob.deleteMany({ where: { job: { companyId } } });
}
