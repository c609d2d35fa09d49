import { setUnusedWarning } from "~/features/accounts/sign-in/last-use.server";
import { maxAttempts } from "~/features/notifications/outbox/deliver-mail.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { day, formatDate } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import { monthsOld, olderThan } from "~/platform/cut-offs.server";
import { db, lockByName, lockRow, type Prisma } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { site } from "~/site";
import { deleteAccount, findObstacle } from "./delete-account.server";

const kind = "unused-account";
const notice = retention.unusedWarningDays * day;

/** A mailbox that has closed can never be warned. But if our own mail was down, they are warned again. */
export const warnAgain = defineTask<{ mailId: string }>("warn-unused-again", async ({ mailId }) => {
  const mail = await db().outboxMail.findUnique({ where: { id: mailId } });
  if (mail && mail.attempts >= maxAttempts) await setUnusedWarning({ email: mail.recipient }, null);
});

/** Accounts that others still depend on, and those that could not sign in to answer a warning. */
async function mustStay(id: string, now: Date): Promise<boolean> {
  const toCome = { endsOn: { gte: now } };
  const reasons: Prisma.AccountWhereInput[] = [
    { suspendedAt: { not: null } },
    { agreements: { some: { placement: toCome } } },
    { placements: { some: toCome } },
    { staff: { groups: { some: toCome } } },
  ];
  return (
    (await db().account.count({ where: { id, OR: reasons } })) > 0 ||
    (await findObstacle(id)) !== null
  );
}

async function warn(id: string, email: string, now: Date): Promise<void> {
  await setUnusedWarning({ id }, now);
  await sendMail({
    to: email,
    kind,
    subject: "Sign in to keep your account",
    paragraphs: [
      `It looks as if you have not used your ${site.name} account for ${plural(retention.unusedAccountMonths, "month")}.`,
      `To keep it, sign in before ${formatDate(new Date(now.getTime() + notice))}.`,
      "If you do not, we will delete it, with any CV and saved jobs. Any alerts and other emails that you get from it will stop.",
    ],
    action: { label: "Keep my account", path: "/account" },
    footnote: "If you do not need it any more, you do not have to do anything.",
    onFailure: warnAgain,
  });
}

/** Their time to act counts from when the warning left, however long it waited. */
export async function hasHadNotice(email: string, now: Date, kind: string): Promise<boolean> {
  const recently = { gt: olderThan(now, notice).lte };
  const late = await db().outboxMail.count({
    where: { recipient: email, kind, failedAt: null, OR: [{ sentAt: null }, { sentAt: recently }] },
  });
  return late === 0;
}

/** Warns each account that has gone unused, and deletes those that were warned and did not come back. */
export async function purgeUnusedAccounts(now: Date): Promise<void> {
  const due = {
    lastUsedAt: monthsOld(now, retention.unusedAccountMonths),
    OR: [{ unusedWarnedAt: null }, { unusedWarnedAt: olderThan(now, notice) }],
  };
  await sendEach(
    await db().account.findMany({ where: due, select: { id: true } }),
    async ({ id }) => {
      // In the order that deleting takes them. Somebody may be signing in at this moment.
      await lockByName("admins");
      await lockRow("accounts", id);
      const account = await db().account.findFirst({ where: { id, ...due } });
      if (!account) return;
      const { email, unusedWarnedAt } = account;
      if (await mustStay(id, now)) {
        if (unusedWarnedAt) await setUnusedWarning({ id }, null);
      } else if (!unusedWarnedAt) await warn(id, email, now);
      else if (await hasHadNotice(email, now, kind)) await deleteAccount(null, id);
    },
  );
}
