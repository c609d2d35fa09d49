import { moveAccount } from "../change-email.server";
import { endAllSessions } from "../sign-in/sessions.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { mailFromAdmins } from "~/features/notifications/send-mail.server";
import { Conflict } from "~/lib/errors";
import { db, lockByName, transaction } from "~/platform/db.server";
import { site } from "~/site";
import { lockAccount } from "./find-account.server";

/**
 * For somebody who cannot read their old mailbox. Whoever can is signed out, and is told, in case
 * the admin has been tricked. Gives the old address.
 */
export function changeAddress(adminId: string, id: string, email: string): Promise<string> {
  return transaction(async () => {
    await lockByName(`account:${email}`);
    const person = await lockAccount(id);
    const holder = await db().account.findUnique({ where: { email }, select: { id: true } });
    if (holder) {
      const whose = holder.id === id ? "This account" : "Another account";
      throw new Conflict(`${whose} already has that address.`, { field: "email" });
    }

    await moveAccount(person, email);
    await endAllSessions(id);
    await recordActivity(adminId, "account.email_changed", id);

    const movedTo = { email };
    const news = {
      kind: "address-changed",
      subject: `Your ${site.name} email address has changed`,
      footnote: "If you did not ask for this, reply to this email straight away.",
    };
    await mailFromAdmins(person, {
      ...news,
      paragraphs: [
        "An admin has moved your account to another address. This one no longer opens it.",
      ],
    });
    await mailFromAdmins(movedTo, {
      ...news,
      paragraphs: [
        "An admin has moved your account to this address. Use it to sign in from now on.",
      ],
      action: { label: "Sign in", path: "/login" },
    });
    return person.email;
  });
}
