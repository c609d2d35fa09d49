import { homeOf } from "~/features/accounts/account";
import { createAccount } from "~/features/accounts/change-account.server";
import { heldFormPath } from "~/features/accounts/held-forms.server";
import type { SignInIntent } from "~/features/accounts/sign-in/request-sign-in.server";
import { startSession } from "~/features/accounts/sign-in/sessions.server";
import { registerCompany } from "~/features/companies/create-company.server";
import type { Account } from "~/generated/prisma/client";
import { UserError } from "~/lib/errors";
import { localPath, withQuery, type Href } from "~/lib/href";
import { db, lockByName, transaction } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { signUpsDisabled, type SignUp } from "./sign-up";

export interface SignedIn {
  sessionToken: string;
  sharedComputer: boolean;
  next: Href;
  /** `existing` means that somebody tried to sign up with an address that has an account. */
  arrival: "new" | "returning" | "existing";
}

type Person = Pick<Account, "id" | "firstName" | "accountType" | "isAdmin">;

async function signUp({ email, accountType, signUp: details }: SignInIntent): Promise<Person> {
  if (!settings().signupsEnabled) throw new UserError(signUpsDisabled, { status: 403 });
  const { company, ...person } = (details ?? {}) as Partial<SignUp>;
  const id = await createAccount("self", { ...person, email, accountType });
  if (company) await registerCompany(id, company);
  return { id, firstName: person.firstName ?? "", accountType, isAdmin: false };
}

async function nextPage(account: Person, intent: SignInIntent, now: Date): Promise<Href> {
  const next =
    (await heldFormPath(account.id, now)) ?? localPath(intent.returnTo) ?? homeOf(account);
  const lacksDetails = !account.firstName && !account.isAdmin;
  return lacksDetails ? withQuery("/auth/details", { returnTo: next }) : next;
}

/** Signs in the owner of a confirmed address, making their account first if they are new. */
export function completeSignIn(intent: SignInIntent, device: string, now: Date): Promise<SignedIn> {
  return transaction(async () => {
    // The link and the code may be used at the same moment.
    await lockByName(`account:${intent.email}`);
    const existing = await db().account.findUnique({ where: { email: intent.email } });
    if (existing?.suspendedAt) {
      const message = `This account is suspended. Please contact ${settings().contactEmail}.`;
      throw new UserError(message, { status: 403 });
    }

    const account = existing ?? (await signUp(intent));
    const { sharedComputer } = intent;
    return {
      sessionToken: await startSession({ accountId: account.id, device, sharedComputer }, now),
      sharedComputer,
      next: await nextPage(account, intent, now),
      arrival: !existing ? "new" : intent.signUp ? "existing" : "returning",
    };
  });
}
