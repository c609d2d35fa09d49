import { changeAccount } from "~/features/accounts/change-account.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { forgetInvitations } from "~/features/invitations/invitations.server";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Conflict, found } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import type { Editor } from "../company";
import { lockProfile } from "../profile/find-profile.server";
import { findColleague, listTeam } from "./list-team.server";
import { lockAsOwner } from "./lock-as-owner.server";

/** Rights are read from the membership on every request, so they end with it. */
export async function endMembership(accountId: string, removedFrom: string | null): Promise<void> {
  await db().membership.delete({ where: { accountId } });
  await changeAccount(accountId, { removedFrom });
  // Their next daily digest must not carry news of the company's applicants.
  await dropDigestLines({ accountId, path: { startsWith: "/dashboard" } });
}

export function removeColleague(owner: Editor, accountId: string): Promise<void> {
  const { companyId } = owner;
  return transaction(async () => {
    await lockRow("accounts", accountId);
    const { name } = await lockAsOwner(owner);
    const { email } = found(await findColleague(companyId, accountId));
    await endMembership(accountId, name);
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
      throw new Conflict("The owner cannot leave. Hand the company to a colleague first.");
    }
    await endMembership(id, null);
    await recordActivity(id, "company.colleague_left", companyId);
  });
}

/** For a company that is being deleted. Its team keep their accounts. */
export async function disbandTeam(companyId: string, name: string): Promise<void> {
  await forgetInvitations({ companyId });
  for (const { id, email } of await listTeam(companyId)) {
    await endMembership(id, name);
    await sendMail({
      to: email,
      kind: "company-deleted",
      subject: `${name} has been deleted`,
      paragraphs: [
        `The page, jobs and stories of ${name} are off the site, and its applications have been deleted.`,
        "You still have your own account. You can set up another company, or delete the account.",
      ],
      action: { label: "Go to your account", path: "/account" },
    });
  }
}
