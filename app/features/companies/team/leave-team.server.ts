import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found, Refusal } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import type { Editor } from "../company";
import { lockProfile } from "../profile/find-profile.server";
import { findColleague } from "./list-team.server";
import { lockAsOwner } from "./lock-as-owner.server";

/** Rights are read from the membership on every request, so they end with it. */
async function endMembership(
  companyId: string,
  accountId: string,
  removedFrom: string | null,
): Promise<void> {
  await db().account.update({
    where: { id: accountId },
    data: { removedFrom, membership: { delete: true } },
    select: { id: true },
  });
  // Their next daily digest must not carry news of the company's applicants.
  await db().$executeRaw`
    DELETE FROM digest_items
    WHERE account_id = ${accountId} AND about_id IN (
      SELECT id FROM applications WHERE company_id = ${companyId} AND applicant_id <> ${accountId}
    )`;
}

export function removeColleague(owner: Editor, accountId: string): Promise<void> {
  const { companyId } = owner;
  return transaction(async () => {
    await lockRow("accounts", accountId);
    const { name } = await lockAsOwner(owner);
    const { email } = found(await findColleague(companyId, accountId));
    await endMembership(companyId, accountId, name);
    await recordActivity(owner.id, "company.colleague_removed", companyId, { accountId });
    await sendMail({
      to: email,
      kind: "team-removed",
      subject: `You are no longer on the team of ${name}`,
      paragraphs: ["Its owner has removed you. You still have your own account."],
      action: { label: "Go to your account", path: "/account" },
    });
  });
}

export function leaveTeam({ id, companyId }: Editor): Promise<void> {
  return transaction(async () => {
    found(await lockProfile(companyId));
    if (!(await findColleague(companyId, id))) {
      throw new Refusal("The owner cannot leave. Hand the company to a colleague first.", {
        status: 409,
      });
    }
    await endMembership(companyId, id, null);
    await recordActivity(id, "company.colleague_left", companyId);
  });
}
