import { day } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { db, lockByName, transaction } from "~/platform/db.server";
import { hashToken } from "~/platform/tokens.server";
import { hashCode, type SignInIntent } from "./request-sign-in.server";
import { intentFields } from "./spend-link.server";

const wrongCodesPerEmail = 5;
/** Bounds a guesser who keeps asking for new codes. The link still works, so nobody is locked out. */
const wrongCodesPerDay = 15;

/** What this browser last asked for. */
export async function findPendingSignIn(
  browserToken: string | undefined,
): Promise<{ id: string; intent: SignInIntent } | null> {
  if (!browserToken) return null;
  const request = await db().signInRequest.findFirst({
    where: { browserHash: hashToken(browserToken) },
    orderBy: { createdAt: "desc" },
    select: { id: true, ...intentFields },
  });
  if (!request) return null;
  const { id, ...intent } = request;
  return { id, intent: intent as SignInIntent };
}

/** Spends the code, or says why not. It never throws, so that a wrong try is committed. */
async function tryCode(
  id: string,
  email: string,
  code: string,
  now: Date,
): Promise<UserError | null> {
  await lockByName(`sign-in-code:${email}`);
  const today = await db().signInRequest.findMany({
    where: { email, createdAt: { gt: new Date(now.getTime() - day) } },
    select: { id: true, codeHash: true, wrongCodes: true, codeSpentAt: true, expiresAt: true },
  });
  const request = today.find((candidate) => candidate.id === id);
  if (!request || request.codeSpentAt || request.expiresAt <= now) {
    const message = "This code has expired, or has been used already. Ask for a new email.";
    return new UserError(message, { field: "code", status: 410 });
  }

  const wrongToday = today.reduce((sum, { wrongCodes }) => sum + wrongCodes, 0);
  if (request.wrongCodes >= wrongCodesPerEmail || wrongToday >= wrongCodesPerDay) {
    const message = "There have been too many wrong codes. Use the link in the email instead.";
    return new UserError(message, { field: "code", status: 429 });
  }

  const right = request.codeHash === hashCode(email, code);
  await db().signInRequest.update({
    where: { id },
    data: right ? { codeSpentAt: now } : { wrongCodes: { increment: 1 } },
  });
  const message = "That code is not right. Check the newest email from us, and try again.";
  return right ? null : new UserError(message, { field: "code" });
}

/** Must not be called inside a transaction, whose rollback would forget a wrong try. */
export async function spendCode(
  browserToken: string | undefined,
  code: string,
  now: Date,
): Promise<SignInIntent> {
  const pending = await findPendingSignIn(browserToken);
  if (!pending) {
    throw new UserError(
      "A code works only in the browser that asked for it. Use the link in the email instead.",
      { field: "code" },
    );
  }
  const error = await transaction(() => tryCode(pending.id, pending.intent.email, code, now));
  if (error) throw error;
  return pending.intent;
}
