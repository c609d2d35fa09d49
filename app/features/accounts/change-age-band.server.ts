import { recordActivity } from "~/features/activity/record-activity.server";
import { found, Refusal } from "~/lib/errors";
import { db, lockRow } from "~/platform/db.server";
import { isChild, type AgeBand } from "./account";

/**
 * The one place where an age band is changed. It decides who may apply for what, so admins can see
 * each move. Call it in a transaction.
 */
export async function changeAgeBand(id: string, ageBand: AgeBand): Promise<void> {
  await lockRow("accounts", id);
  const before = found(
    await db().account.findUnique({
      where: { id },
      select: { accountType: true, ageBand: true, isAdmin: true },
    }),
  );
  if (before.ageBand === ageBand) return;
  const child = isChild({ ageBand });
  if (child && (before.isAdmin || before.accountType === "business")) {
    const role = before.isAdmin ? "be an admin" : "have a company account";
    throw new Refusal(`You must be 18 or over to ${role}.`, { status: 403 });
  }

  await db().account.update({
    where: { id },
    data: {
      ageBand,
      ageChangedAt: before.ageBand && new Date(),
      ...(child && { marketingConsentAt: null }),
    },
    select: { id: true },
  });
  if (before.ageBand) {
    await recordActivity(id, "account.age_changed", id, { wasAge: before.ageBand, age: ageBand });
  }
}
