import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import type { Editor } from "../company";
import { flagCompany } from "../flag-company.server";
import { joinTeam } from "./join-team.server";
import { findColleague } from "./list-team.server";
import { lockAsOwner } from "./lock-as-owner.server";

const ownerFields = {
  accountId: true,
  account: { select: { email: true } },
  company: { select: { name: true } },
} as const;

/**
 * Makes an account the owner, adding it to the team if need be. Any earlier owner stays on as a
 * colleague. The caller checks who is asking.
 */
export function transferOwnership({ id, companyId }: Editor, accountId: string): Promise<void> {
  return transaction(async () => {
    await joinTeam(companyId, accountId);
    const where = { companyId, role: "owner" } as const;
    const former = await db().membership.findFirst({ where, select: ownerFields });
    if (former?.accountId === accountId) return;

    await db().membership.updateMany({ where, data: { role: "colleague" } });
    const { account, company } = await db().membership.update({
      where: { accountId },
      data: { role: "owner" },
      select: ownerFields,
    });
    await recordActivity(id, "company.transferred", companyId, {
      from: former?.accountId,
      to: accountId,
    });

    const action = { label: "See the team", path: "/dashboard/team" } as const;
    await sendMail({
      to: account.email,
      kind: "ownership-gained",
      subject: `You are now the owner of ${company.name}`,
      paragraphs: ["As the owner, you choose who is on its team, and can hand it on or delete it."],
      action,
    });
    if (!former) return;
    await sendMail({
      to: former.account.email,
      kind: "ownership-lost",
      personIds: [accountId],
      subject: `${company.name} has a new owner`,
      paragraphs: [`Its owner is now ${account.email}. You are still on the team, as a colleague.`],
      action,
      footnote: "If you did not expect this, please contact us.",
    });
  });
}

/** The owner passes the company to a colleague. Admins approved the old owner, so they are told. */
export function handOver(owner: Editor, accountId: string): Promise<void> {
  const { companyId } = owner;
  return transaction(async () => {
    // In the order that `joinTeam` takes them.
    await lockRow("accounts", accountId);
    await lockAsOwner(owner);
    found(await findColleague(companyId, accountId));
    await transferOwnership(owner, accountId);
    await flagCompany(companyId, "Handed over to a new owner");
  });
}
