import { recordActivity } from "~/features/activity/record-activity.server";
import { OfferAnswer } from "~/generated/prisma/enums";
import { Conflict, found } from "~/lib/errors";
import { db, lockRow, type Prisma } from "~/platform/db.server";
import { statusesLeadingTo, type Status } from "./application";
import { partiesFields, type Parties } from "./tell.server";

/** Reads an application that is within the caller's reach. Other changes to it then wait. */
export async function lockApplication(
  id: string,
  reach: Prisma.ApplicationWhereInput,
): Promise<Parties> {
  await lockRow("applications", id);
  return found(
    await db().application.findFirst({ where: { id, ...reach }, select: partiesFields }),
  );
}

/**
 * The one place where a status changes. It says whether the move was allowed, which it checks in
 * the update itself, so two people acting at once cannot both succeed.
 */
export async function moveApplication(
  actorId: string | null,
  id: string,
  status: Status,
  now: Date,
): Promise<boolean> {
  const { count } = await db().application.updateMany({
    where: { id, status: { in: statusesLeadingTo(status) } },
    // An answer is to one offer, and another may follow.
    data: { status, updatedAt: now, ...(status === "unsuccessful" && { offerAnswer: null }) },
  });
  if (count === 0) return false;
  await db().statusChange.createMany({
    data: { applicationId: id, status, actorId, createdAt: now },
  });
  await recordActivity(actorId, "application.status_changed", id, { status });
  return true;
}

/** For what an application's placement changes on it. */
export async function changeApplication(
  id: string,
  data: Pick<
    Prisma.ApplicationUpdateManyMutationInput,
    | "updatedAt"
    | "offerAnswer"
    | "fulfilled"
    | "guardianEmail"
    | "guardianBouncedAt"
    | "guardianLeftAt"
  >,
): Promise<void> {
  await db().application.updateMany({ where: { id }, data });
}

/** An offer stands, but cannot be accepted, while an admin has paused its company or its advert. */
export async function refuseIfSuspended(id: string): Promise<void> {
  const paused = { suspendedAt: { not: null } };
  const application = await db().application.findFirst({
    where: { id, OR: [{ company: paused }, { job: paused }] },
    select: { company: { select: { name: true, suspendedAt: true } } },
  });
  if (!application) return;
  const { name, suspendedAt } = application.company;
  throw new Conflict(
    `We have paused ${suspendedAt ? name : "this advert"} on the site, so you cannot accept just now.`,
  );
}

export async function answerOffer(
  actorId: string,
  id: string,
  offerAnswer: OfferAnswer,
  now: Date,
): Promise<void> {
  await db().application.updateMany({ where: { id }, data: { offerAnswer, updatedAt: now } });
  await recordActivity(actorId, `application.offer_${offerAnswer}`, id);
}

/** Only the first answer counts, since it measures how long the applicant waited. */
export async function noteFirstAnswer(id: string, now: Date): Promise<void> {
  await db().application.updateMany({ where: { id, answeredAt: null }, data: { answeredAt: now } });
}
