import { UserError } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { hashToken } from "~/platform/tokens.server";
import type { SignInIntent } from "./request-sign-in.server";

export const intentFields = {
  email: true,
  accountType: true,
  sharedComputer: true,
  returnTo: true,
  signUp: true,
} as const;

export interface SignInLink {
  state: "live" | "spent" | "expired";
  intent: SignInIntent;
}

/** Looks at a link without spending it, as a mail scanner's visit must. */
export async function findLink(token: string, now: Date): Promise<SignInLink | null> {
  const request = await db().signInRequest.findUnique({
    where: { linkHash: hashToken(token) },
    select: { ...intentFields, linkSpentAt: true, expiresAt: true },
  });
  if (!request) return null;
  const { linkSpentAt, expiresAt, ...intent } = request;
  const state = linkSpentAt ? "spent" : expiresAt > now ? "live" : "expired";
  return { state, intent: intent as SignInIntent };
}

/** Of any number of simultaneous callers, exactly one gets the intent. */
export async function spendLink(token: string, now: Date): Promise<SignInIntent> {
  const [intent] = await db().signInRequest.updateManyAndReturn({
    where: { linkHash: hashToken(token), linkSpentAt: null, expiresAt: { gt: now } },
    data: { linkSpentAt: now },
    select: intentFields,
  });
  if (!intent)
    throw new UserError("This link has expired, or has been used already.", { status: 410 });
  return intent as SignInIntent;
}
