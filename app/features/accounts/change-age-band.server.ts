import { addYears } from "date-fns/addYears";
import { recordActivity } from "~/features/activity/record-activity.server";
import { formatDate } from "~/lib/dates";
import { Conflict, Forbidden, found } from "~/lib/errors";
import { db, lockRow } from "~/platform/db.server";
import { ageBands, isChild, isOldEnough, type AgeBand } from "./account";

const askUs = "If your age group is wrong, use the contact page and we will correct it.";

function refuseIfTooFast(from: AgeBand, to: AgeBand, raisedAt: Date | null, now: Date): void {
  const options = { field: "ageBand" };
  if (ageBands.indexOf(to) - ageBands.indexOf(from) > 1) {
    throw new Conflict(`You can move up only one age group at a time. ${askUs}`, options);
  }
  const nextRise = raisedAt && addYears(raisedAt, 1);
  if (nextRise && nextRise > now) {
    throw new Conflict(
      `You can move up an age group once a year, so not until ${formatDate(nextRise)}. ${askUs}`,
      options,
    );
  }
}

/**
 * The one place where an age band is changed. Only an admin raises one freely. If it rose, this gives
 * the band that they left, and the caller must tell their adults. Call it in a transaction.
 */
export async function changeAgeBand(
  id: string,
  ageBand: AgeBand,
  now: Date,
  adminId?: string,
): Promise<AgeBand | null> {
  await lockRow("accounts", id);
  const { ageBand: was, ...before } = found(
    await db().account.findUnique({
      where: { id },
      select: { accountType: true, ageBand: true, ageRaisedAt: true, isAdmin: true },
    }),
  );
  if (was === ageBand && !adminId) return null;
  const child = isChild({ ageBand });
  if (child && (before.isAdmin || before.accountType === "business")) {
    const role = before.isAdmin ? "be an admin" : "have a company account";
    throw new Forbidden(`${adminId ? "They" : "You"} must be 18 or over to ${role}.`);
  }
  const rises = was !== null && !isOldEnough(was, ageBand);
  if (rises && !adminId) refuseIfTooFast(was, ageBand, before.ageRaisedAt, now);

  await db().account.update({
    where: { id },
    data: {
      ageBand,
      ageChangedAt: was && now,
      ...(rises && { ageRaisedAt: now }),
      ...(child && { marketingConsentAt: null }),
      // An admin has checked, so companies can take their word for it.
      ...(adminId && ageBand !== "school" && { knownAsPupilBy: [] }),
    },
  });
  if (adminId) await recordActivity(adminId, "account.age_corrected", id, { age: ageBand });
  else if (was) await recordActivity(id, "account.age_changed", id, { wasAge: was, age: ageBand });
  return rises ? was : null;
}
