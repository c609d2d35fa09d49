import { recordActivity } from "~/features/activity/record-activity.server";
import { db, transaction } from "~/platform/db.server";
import type { Editor, ReviewState } from "../company";

/** Puts a rejected company back in the admins' queue. Their reason stays, for them to check. */
export function resubmitCompany({ id, companyId }: Editor): Promise<void> {
  return transaction(async () => {
    const { count } = await db().company.updateMany({
      where: { id: companyId, review: "rejected" },
      data: { review: "pending" },
    });
    if (count > 0) await recordActivity(id, "company.resubmitted", companyId);
  });
}

export async function setReview(
  id: string,
  review: ReviewState,
  reviewNote: string | null,
): Promise<void> {
  await db().company.update({ where: { id }, data: { review, reviewNote } });
}
