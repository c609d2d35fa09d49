import type { Actor } from "~/features/accounts/account";
import { publicCompany } from "~/features/companies/visibility.server";
import { NotFound } from "~/lib/errors";
import type { Href } from "~/lib/href";
import { db, type Prisma } from "~/platform/db.server";
import { describeAlert, type AlertFrequency } from "./alert";

export interface OwnAlert {
  id: string;
  kind: "search" | "company";
  name: string;
  path: Href;
  frequency: AlertFrequency;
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
    select: { id: true, frequency: true, ...watchedFields },
  });
  return alerts.map(({ id, frequency, ...watched }) => ({
    id,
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
