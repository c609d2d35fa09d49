// What becomes of placements when somebody in them is suspended, restored or deleted.
import { forgetTeacher } from "~/features/classes/teachers.server";
import { db, lockRow } from "~/platform/db.server";
import { changeClasses } from "./change-class.server";
import { endPlacements, settle } from "./move-placement.server";
import { askForNextSteps } from "./tell-everyone.server";

/** Everybody hears at once if an adult's agreement has stopped counting, or counts again. */
export async function settleForAdult(accountId: string, now: Date): Promise<void> {
  const { email } = await db().account.findUniqueOrThrow({
    where: { id: accountId },
    select: { email: true },
  });
  const named = await db().placement.findMany({
    where: {
      state: { in: ["arranging", "confirmed"] },
      OR: [{ parentEmail: email }, { application: { teacherEmail: email } }],
    },
    orderBy: { applicationId: "asc" },
    select: { applicationId: true, state: true },
  });
  for (const { applicationId, state } of named) {
    await lockRow("applications", applicationId);
    const placement = await settle(null, applicationId, now);
    if (state === "arranging" && placement.unnamed.length > 0)
      await askForNextSteps(placement, ["pupil"]);
  }
}

/** A placement cannot go on without its pupil, or with nobody left to host it. Nobody is told who was suspended. */
export async function actOnSuspension(accountId: string, now: Date): Promise<void> {
  const members = { some: { accountId }, none: { account: { suspendedAt: null } } };
  await endPlacements(
    { OR: [{ applicantId: accountId }, { company: { members } }] },
    "We cannot let it go ahead.",
    now,
  );
  await settleForAdult(accountId, now);
}

/** For an adult whose account is being deleted. What they agreed to is then no longer confirmed. */
export async function forgetAgreements(accountId: string, now: Date): Promise<void> {
  const pupils = { class: { teacherId: accountId } };
  await changeClasses(accountId, pupils, () => forgetTeacher(accountId), now);
  const theirs = { accountId, party: { not: "pupil" } } as const;
  const agreed = await db().placement.findMany({
    where: { agreements: { some: theirs } },
    orderBy: { applicationId: "asc" },
    select: { applicationId: true },
  });
  for (const { applicationId } of agreed) {
    await lockRow("applications", applicationId);
    await db().agreement.deleteMany({ where: { applicationId, ...theirs } });
    await settle(null, applicationId, now);
  }
}
