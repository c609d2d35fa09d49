import { UserError } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { hashToken } from "~/platform/tokens.server";
import type { SignInWish } from "./request-sign-in.server";

export const wishFields = {
  email: true,
  accountType: true,
  sharedComputer: true,
  returnTo: true,
  signUp: true,
} as const;

export interface SignInLink {
  state: "live" | "spent" | "expired";
  wish: SignInWish;
}

/** Looks at a link without spending it, as a mail scanner's visit must. */
export async function findLink(token: string, now: Date): Promise<SignInLink | null> {
  const request = await db().signInRequest.findUnique({
    where: { linkHash: hashToken(token) },
    select: { ...wishFields, linkSpentAt: true, expiresAt: true },
  });
  if (!request) return null;
  const { linkSpentAt, expiresAt, ...wish } = request;
  const state = linkSpentAt ? "spent" : expiresAt > now ? "live" : "expired";
  return { state, wish: wish as SignInWish };
}

/** Of any number of simultaneous callers, exactly one gets the wish. */
export async function spendLink(token: string, now: Date): Promise<SignInWish> {
  const [wish] = await db().signInRequest.updateManyAndReturn({
    where: { linkHash: hashToken(token), linkSpentAt: null, expiresAt: { gt: now } },
    data: { linkSpentAt: now },
    select: wishFields,
  });
  if (!wish)
    throw new UserError("This link has expired, or has been used already.", { status: 410 });
  return wish as SignInWish;
}
