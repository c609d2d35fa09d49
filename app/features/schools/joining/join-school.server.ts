// A pupil's own part in joining and leaving. Each change gives those who have left a school by it.
import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict, Forbidden, found } from "~/lib/errors";
import { couldBeIdentifier } from "~/lib/identifier";
import { db, lockRow } from "~/platform/db.server";
import { findSchoolsOf, type OwnSchool } from "../own-school.server";
import { dropJoinRequests, keepAtSchoolAge, unlinkAccounts, type Leaver } from "../roll.server";

export type GroupToJoin = OwnSchool & { groupId: string };

export async function findGroupToJoin(token: string, now: Date): Promise<GroupToJoin | null> {
  if (!couldBeIdentifier(token)) return null;
  const group = await db().group.findUnique({ where: { token, linkExpiresAt: { gt: now } } });
  if (!group) return null;
  const [school] = await findSchoolsOf([{ ...group, id: null, groupId: group.id }]);
  return school ? { ...school, groupId: group.id } : null;
}

export function obstacleToJoiningSchool({ school, accountType }: Actor): string | null {
  if (school) return "You are on a school's staff. Pupils see a button to join here.";
  return accountType === "business" ? "Only personal accounts can join a school." : null;
}

/** A row that has this account's address, and no account yet. */
export interface Offer {
  pupilId: string;
  schoolId: string;
  school: string;
}

/** A school that gives one address to two pupils, as it may a family's, has not said which this is. */
export async function listOffers(actor: Actor): Promise<Offer[]> {
  if (obstacleToJoiningSchool(actor)) return [];
  const rows = await db().pupil.findMany({
    where: { email: actor.email, leftAt: null },
    select: { id: true, schoolId: true, accountId: true, school: { select: { name: true } } },
  });
  return rows
    .filter((row) => !rows.some((other) => other !== row && other.schoolId === row.schoolId))
    .filter(({ accountId }) => !accountId)
    .map(({ id, schoolId, school }) => ({ pupilId: id, schoolId, school: school.name }));
}

/** With `staying`, only another school is left. */
export async function leaveSchool(accountId: string, staying?: string): Promise<Leaver[]> {
  const schoolId = { not: staying };
  const left = [
    ...(await unlinkAccounts({ accountId, schoolId })),
    ...(await dropJoinRequests({ accountId, schoolId })),
  ];
  for (const each of left) await recordActivity(accountId, "school.pupil_left", each.schoolId);
  return left;
}

/** Ties an account that has agreed to a row that has none. It keeps the group whose link it used. */
export async function linkAccount(
  actorId: string,
  accountId: string,
  pupilId: string,
  now: Date,
): Promise<void> {
  const request = await db().joinRequest.findUnique({ where: { accountId } });
  await dropJoinRequests({ accountId });
  const { count } = await db().pupil.updateMany({
    where: { id: pupilId, accountId: null, leftAt: null },
    data: {
      accountId,
      agreedAt: request?.createdAt ?? now,
      groupId: request?.groupId ?? undefined,
    },
  });
  if (count === 0) throw new Conflict("That pupil has an account already.");
  await keepAtSchoolAge(actorId, { id: pupilId }, now);
}

/** It takes the place of any other school, or other row, that they had. */
export async function joinByAddress(actor: Actor, pupilId: string, now: Date): Promise<Leaver[]> {
  await lockRow("accounts", actor.id);
  const { schoolId } = found((await listOffers(actor)).find((offer) => offer.pupilId === pupilId));
  const left = await leaveSchool(actor.id, schoolId);
  await unlinkAccounts({ accountId: actor.id });
  await linkAccount(actor.id, actor.id, pupilId, now);
  await recordActivity(actor.id, "school.pupil_joined", schoolId);
  return left;
}

/** Unless the roll knows them already, by their account or their address, staff have to match them. */
export async function joinByLink(actor: Actor, token: string, now: Date): Promise<Leaver[]> {
  const { id: accountId } = actor;
  await lockRow("accounts", accountId);
  const { schoolId, groupId } = found(await findGroupToJoin(token, now));
  const obstacle = obstacleToJoiningSchool(actor);
  if (obstacle) throw new Forbidden(obstacle);

  const left = await leaveSchool(accountId, schoolId);
  await recordActivity(accountId, "school.pupil_joined", schoolId);
  const moved = await db().pupil.updateMany({ where: { accountId }, data: { groupId } });
  if (moved.count > 0) return left;

  await db().joinRequest.upsert({
    where: { accountId },
    create: { accountId, schoolId, groupId, createdAt: now },
    update: { groupId },
  });
  const offer = (await listOffers(actor)).find((each) => each.schoolId === schoolId);
  if (offer) await linkAccount(accountId, accountId, offer.pupilId, now);
  return left;
}
