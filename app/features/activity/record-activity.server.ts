import { retention } from "~/lib/retention";
import { monthsOld } from "~/platform/cut-offs.server";
import { db, type Prisma } from "~/platform/db.server";
import type { ActivityAction } from "./phrases";

/** Ids, counts and states. Never names, addresses, tokens or anything that a person typed. */
export type ActivityMetadata = Record<
  string,
  string | number | boolean | null | undefined | string[]
>;

/** Records go, so each line of the log keeps whose its record was. */
async function companyOf(entityType: string, id: string): Promise<string | undefined> {
  const query = { where: { id }, select: { companyId: true } } as const;
  if (entityType === "company") return id;
  if (entityType === "job") return (await db().job.findUnique(query))?.companyId;
  if (entityType === "story") return (await db().story.findUnique(query))?.companyId;
  if (entityType === "claim") return (await db().claim.findUnique(query))?.companyId;
  if (entityType === "application") return (await db().application.findUnique(query))?.companyId;
  return undefined;
}

/** Call it in the transaction that makes the change. The site itself acts with no actor. */
export async function recordActivity(
  actorId: string | null,
  action: ActivityAction,
  entityId: string,
  metadata: ActivityMetadata = {},
): Promise<void> {
  const entityType = action.slice(0, action.indexOf("."));
  const given = metadata.companyId;
  const companyId = typeof given === "string" ? given : await companyOf(entityType, entityId);
  await db().activity.create({
    data: { actorId, action, entityType, entityId, companyId, metadata, createdAt: new Date() },
  });
}

export async function purgeActivity(now: Date): Promise<void> {
  await db().activity.deleteMany({
    where: { createdAt: monthsOld(now, retention.activityMonths) },
  });
}

/** For work that only repeats what the log says already. */
export async function dropActivityWhere(condition: Prisma.Sql): Promise<void> {
  await db().$executeRaw`DELETE FROM activity WHERE ${condition}`;
}
