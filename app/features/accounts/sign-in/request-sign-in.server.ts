import { randomInt } from "node:crypto";
import { sendMail } from "~/features/notifications/send-mail.server";
import { minute } from "~/lib/dates";
import { withQuery, type Href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { hashToken, keyedHash, randomToken } from "~/platform/tokens.server";
import { site } from "~/site";
import type { AccountType } from "../account";

/** What somebody asked for. It waits on the server until they prove that the address is theirs. */
export interface SignInIntent {
  email: string;
  accountType: AccountType;
  sharedComputer: boolean;
  returnTo?: string | null;
  signUp?: object | null;
}

export interface Requester {
  ip: string;
  /** The value of the browser's sign-in cookie. */
  browserToken: string;
}

const addressLimit = { name: "sign-in-address", points: 1, seconds: 60 };
/** A whole school may share one IP address, and several classes may sign up in one lesson. */
const ipLimit = { name: "sign-in-ip", points: 120, seconds: 60 };

export function hashCode(email: string, code: string): string {
  return keyedHash("sign-in-code", `${email} ${code}`);
}

interface Issued {
  path: Href;
  code: string;
  expiresAt: Date;
}

/** Stores a new link and code, hashed, and gives the only copy of each. */
export async function issueSignIn(
  intent: SignInIntent,
  browserToken: string,
  now: Date,
): Promise<Issued> {
  const token = randomToken();
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const expiresAt = new Date(now.getTime() + retention.signInLinkMinutes * minute);
  await db().signInRequest.create({
    data: {
      ...intent,
      signUp: (intent.signUp ?? undefined) as Prisma.InputJsonObject | undefined,
      linkHash: hashToken(token),
      codeHash: hashCode(intent.email, code),
      browserHash: hashToken(browserToken),
      createdAt: now,
      expiresAt,
    },
  });
  return { path: withQuery("/auth/verify", { token }), code, expiresAt };
}

/** Never looks for an account, so neither its answer nor its timing says whether there is one. */
export function requestSignIn(
  intent: SignInIntent,
  requester: Requester,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const tooMany = "Too many magic link requests. Please wait 60 seconds before trying again.";
    await enforceLimit(ipLimit, requester.ip, tooMany);
    await enforceLimit(addressLimit, intent.email, tooMany);
    const { path, code, expiresAt } = await issueSignIn(intent, requester.browserToken, now);
    await sendMail({
      to: intent.email,
      kind: "sign-in",
      subject: `Sign in to ${site.name}`,
      paragraphs: [
        "Use this link on any device, or type the code on the page where you asked for it.",
        `Each works once, for ${retention.signInLinkMinutes} minutes. Never give them to anybody.`,
      ],
      action: { label: "Sign in", path },
      code,
      footnote: "If you did not ask to sign in, you can ignore this email.",
      expiresAt,
    });
  });
}
