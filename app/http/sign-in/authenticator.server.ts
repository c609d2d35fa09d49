import { createCookieSessionStorage } from "@remix-run/node";
import { Authenticator } from "remix-auth";
import { EmailLinkStrategy } from "remix-auth-email-link";
import {
  type Requester,
  requestSignIn,
  type SignInIntent,
} from "~/features/accounts/sign-in/request-sign-in.server";
import { completeSignIn, type SignedIn } from "~/features/sign-up/complete-sign-in.server";
import { randomToken } from "~/platform/tokens.server";

// remix-auth-email-link's own links can be reused, and take their host from a request header. So
// we mail a stored, single-use token instead, and drive the strategy with requests made here. Its
// links never leave this process, and nothing that comes from outside is passed to it.

const origin = "http://sign-in.invalid";
const secret = randomToken();

function read<T>(form: FormData, name: string): T {
  return JSON.parse(String(form.get(name))) as T;
}

const strategy = new EmailLinkStrategy<SignedIn | null>(
  {
    secret,
    sendEmail: ({ form }) =>
      requestSignIn(read(form, "intent"), read(form, "requester"), new Date()),
  },
  async ({ form, magicLinkVerify }) =>
    magicLinkVerify ? completeSignIn(read(form, "intent"), read(form, "device"), new Date()) : null,
);

/** Its cookie is never sent: sessions are rows in the database. */
const scratch = createCookieSessionStorage({ cookie: { name: "scratch", secrets: [secret] } });
const authenticator = new Authenticator<SignedIn | null>(scratch).use(strategy);

export async function mailLink(intent: SignInIntent, requester: Requester): Promise<void> {
  const request = new Request(origin, {
    method: "POST",
    headers: { Host: new URL(origin).host },
    body: new URLSearchParams({
      email: intent.email,
      intent: JSON.stringify(intent),
      requester: JSON.stringify(requester),
    }),
  });
  try {
    await authenticator.authenticate(strategy.name, request, { successRedirect: "/" });
  } catch (thrown) {
    // The strategy reports success by throwing its redirect.
    if (!(thrown instanceof Response)) throw thrown;
  }
}

/** Call it only with an intent whose link or code has just been spent. */
export async function authenticate(intent: SignInIntent, device: string): Promise<SignedIn> {
  const form = new FormData();
  form.set("intent", JSON.stringify(intent));
  form.set("device", JSON.stringify(device));
  const link = await strategy.getMagicLink(intent.email, origin, form);
  const signedIn = await authenticator.authenticate(strategy.name, new Request(link));
  if (!signedIn) throw new Error("The sign-in strategy gave no result");
  return signedIn;
}
