import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict, found, UserError } from "~/lib/errors";
import { db, lockByName, transaction, type Prisma } from "~/platform/db.server";
import { randomToken } from "~/platform/tokens.server";
import { isChild } from "../account";
import { createAccount } from "../change-account.server";
import { issueSignIn } from "../sign-in/request-sign-in.server";
import { findAccount } from "./find-account.server";

export const activeAdmin = { isAdmin: true, suspendedAt: null } satisfies Prisma.AccountWhereInput;

export async function isOnlyAdmin(id: string): Promise<boolean> {
  const admins = await db().account.findMany({ where: activeAdmin, select: { id: true }, take: 2 });
  return admins.length === 1 && admins[0]?.id === id;
}

/**
 * Refuses if the site cannot do without this person. Deleting an account waits for the same turn,
 * so two admins who remove each other at once leave one.
 */
export async function refuseIfOnlyAdmin(leaverId: string): Promise<void> {
  await lockByName("admins");
  if (await isOnlyAdmin(leaverId)) {
    throw new Conflict("This is the only admin. Make somebody else an admin first.");
  }
}

/** The command line acts with no actor. */
export function grantAdmin(actorId: string | null, id: string): Promise<void> {
  return transaction(async () => {
    await lockByName("admins");
    const person = found(await findAccount(id));
    if (person.suspendedAt) {
      throw new Conflict("This account is suspended. An admin must restore it first.");
    }
    if (person.isAdmin) return;
    if (isChild(person)) throw new Conflict("An admin must be 18 or over.");
    await db().account.update({ where: { id }, data: { isAdmin: true } });
    await recordActivity(actorId, "account.admin_granted", id);
  });
}

export function revokeAdmin(actorId: string | null, id: string): Promise<void> {
  return transaction(async () => {
    await refuseIfOnlyAdmin(id);
    if (!found(await findAccount(id)).isAdmin) return;
    await db().account.update({ where: { id }, data: { isAdmin: false } });
    await recordActivity(actorId, "account.admin_revoked", id);
  });
}

/** Makes the account if need be, and gives the path of a sign-in link that needs no email. */
export function grantAdminByAddress(email: string, now: Date): Promise<string> {
  return transaction(async () => {
    await lockByName(`account:${email}`);
    const existing = await db().account.findUnique({
      where: { email },
      select: { id: true, accountType: true },
    });
    const accountType = existing?.accountType ?? "personal";
    const id =
      existing?.id ??
      (await createAccount(null, { email, accountType, ageBand: "adult", createdAt: now }));
    await grantAdmin(null, id);
    await recordActivity(null, "account.link_printed", id);
    const intent = { email, accountType, sharedComputer: false, returnTo: "/admin" };
    return (await issueSignIn(intent, randomToken(), now)).path;
  });
}

export async function revokeAdminByAddress(email: string): Promise<void> {
  const where = { email, isAdmin: true };
  const admin = await db().account.findUnique({ where, select: { id: true } });
  if (!admin) throw new UserError(`No admin has the address ${email}.`);
  await revokeAdmin(null, admin.id);
}
