import { recordActivity } from "~/features/activity/record-activity.server";
import type { Account } from "~/generated/prisma/client";
import { db, type Prisma } from "~/platform/db.server";
import type { Actor } from "./account";
import { endAllSessions } from "./sign-in/sessions.server";
// The changes that other features ask of an account. Each is part of the caller's transaction.

export async function createAccount(
  actorId: "self" | null,
  data: Prisma.AccountCreateManyInput,
): Promise<string> {
  const { id } = await db().account.create({ data, select: { id: true } });
  await recordActivity(actorId && id, "account.created", id, { accountType: data.accountType });
  return id;
}

type Changes = Partial<
  Pick<Account, "firstName" | "lastName" | "accountType" | "marketingConsentAt" | "removedFrom">
>;

/** An address, an age band and admin rights have rules, and so functions, of their own. */
export async function changeAccount(id: string, data: Changes): Promise<void> {
  await db().account.update({ where: { id }, data });
}

interface Suspending {
  where: { id: string; suspendedAt: null | { not: null } };
  data: { suspendedAt: Date | null };
}

/** An update that suspends or restores a row, and matches nothing if that has been done already. */
export function suspending(id: string, suspendedAt: Date | null): Suspending {
  return { where: { id, suspendedAt: suspendedAt ? null : { not: null } }, data: { suspendedAt } };
}

/** Says whether that changed anything. */
export async function setAccountSuspended(id: string, at: Date | null): Promise<boolean> {
  const { count } = await db().account.updateMany(suspending(id, at));
  // On restoring too: a sign-in that raced with the suspension may have left a session behind.
  if (count > 0) await endAllSessions(id);
  return count > 0;
}

/** The last step of deleting an account. `aboutIds` are records that others may have a form held for. */
export async function removeAccount(
  { id, email }: Pick<Actor, "id" | "email">,
  aboutIds: string[],
): Promise<void> {
  await db().signInRequest.deleteMany({ where: { email } });
  await db().heldForm.deleteMany({
    where: { OR: aboutIds.map((one) => ({ path: { contains: one } })) },
  });
  await db().account.delete({ where: { id } });
}
