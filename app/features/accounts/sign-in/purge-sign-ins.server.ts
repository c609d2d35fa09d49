import { day, hour } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { olderThan } from "~/platform/cut-offs.server";
import { db } from "~/platform/db.server";

/** Sessions, links and forms that are of no more use. None of them works once it has expired. */
export async function purgeSignIns(now: Date): Promise<void> {
  const expired = { where: { expiresAt: { lte: now } } };
  await db().session.deleteMany(expired);
  await db().emailChange.deleteMany(expired);
  await db().heldForm.deleteMany(expired);
  await db().signInRequest.deleteMany({
    where: { createdAt: olderThan(now, retention.signInRequestDays * day) },
  });
  await db().submission.deleteMany({
    where: { createdAt: olderThan(now, retention.submissionHours * hour) },
  });
}
