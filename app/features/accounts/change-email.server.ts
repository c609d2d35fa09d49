import { recordActivity } from "~/features/activity/record-activity.server";
import { forwardMail } from "~/features/notifications/outbox/forward-mail.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { minute } from "~/lib/dates";
import { Conflict, UserError } from "~/lib/errors";
import { withQuery } from "~/lib/href";
import { retention } from "~/lib/retention";
import { db, transaction } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import { site } from "~/site";
import type { Actor } from "./account";

const accountLimit = { name: "email-change-account", points: 5, seconds: 60 * 60 };
const addressLimit = { name: "email-change-address", points: 1, seconds: 60 };

/**
 * Never looks for another account, so the answer cannot say whether the address has one. Only
 * somebody who can read its mail finds that out, on confirming.
 */
export function requestEmailChange(actor: Actor, email: string, now: Date): Promise<void> {
  return transaction(async () => {
    if (email === actor.email.toLowerCase()) {
      throw new UserError("That is your email address already.", { field: "email" });
    }
    await enforceLimit(
      accountLimit,
      actor.id,
      "You have asked for this a lot. Try again in an hour.",
    );
    await enforceLimit(addressLimit, email, "Please wait 60 seconds before trying again.");

    const token = randomToken();
    const expiresAt = new Date(now.getTime() + retention.emailChangeMinutes * minute);
    const change = { email, tokenHash: hashToken(token), expiresAt };
    await db().emailChange.upsert({
      where: { accountId: actor.id },
      create: { accountId: actor.id, ...change },
      update: change,
    });
    // The address may be mistyped, so the message says nothing about whose account it is.
    await sendMail({
      to: email,
      kind: "email-change",
      subject: "Confirm your new email address",
      paragraphs: [
        `Somebody asked to use this address for their ${site.name} account.`,
        `If it was you, open this link where you are signed in, within ${retention.emailChangeMinutes} minutes.`,
      ],
      action: {
        label: "Confirm this address",
        path: withQuery("/account/confirm-email", { token }),
      },
      footnote: "If it was not you, you can ignore this email.",
      expiresAt,
    });
  });
}

/** The address that is waiting to be confirmed. Given a token, only if it is that change's. */
export async function findEmailChange(
  accountId: string,
  now: Date,
  token?: string,
): Promise<string | null> {
  const change = await db().emailChange.findFirst({
    where: {
      accountId,
      expiresAt: { gt: now },
      tokenHash: token === undefined ? undefined : hashToken(token),
    },
    select: { email: true },
  });
  return change?.email ?? null;
}

export async function cancelEmailChange(accountId: string): Promise<void> {
  await db().emailChange.deleteMany({ where: { accountId } });
}

/** The one place where an address changes. What was waiting for the old one follows it, or lapses. */
export async function moveAccount(
  { id, email: old }: Pick<Actor, "id" | "email">,
  email: string,
): Promise<void> {
  await db().account.update({ where: { id }, data: { email } });
  await cancelEmailChange(id);
  await db().signInRequest.deleteMany({ where: { email: old } });
  await forwardMail(old, email);
}

/** Needs the session as well as the link, or a slip in typing would give a stranger the account. */
export function confirmEmailChange(actor: Actor, token: string, now: Date): Promise<void> {
  return transaction(async () => {
    const [change] = await db().$queryRaw<{ email: string }[]>`
      DELETE FROM email_changes
      WHERE account_id = ${actor.id} AND token_hash = ${hashToken(token)} AND expires_at > ${now}
      RETURNING email::text`;
    if (!change) throw new UserError("This link has expired, or has been used.", { status: 410 });
    const { email } = change;
    if (await db().account.count({ where: { email } })) {
      throw new Conflict(
        "That address has an account already. Sign in to that account and delete it first, or choose another address.",
      );
    }

    await moveAccount(actor, email);
    await db().session.deleteMany({ where: { accountId: actor.id, id: { not: actor.sessionId } } });

    await recordActivity(actor.id, "account.email_changed", actor.id);
    await sendMail({
      to: actor.email,
      kind: "email-changed",
      subject: "Your email address has been changed",
      paragraphs: [
        `Your ${site.name} account now uses ${email}. This address no longer signs in to it.`,
        "If you did not do this, tell us straight away and we will help you to get it back.",
      ],
      action: { label: "Contact us", path: "/contact" },
    });
  });
}
