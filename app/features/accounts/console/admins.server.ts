import { isChild } from "../account";
import { issueSignIn } from "../sign-in/request-sign-in.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { found, Refusal } from "~/lib/errors";
import { db, type Prisma, takeTurn, transaction } from "~/platform/db.server";
import { randomToken } from "~/platform/tokens.server";
import { findPerson } from "./find-account.server";

export const activeAdmin = { isAdmin: true, suspendedAt: null } satisfies Prisma.AccountWhereInput;

/**
 * Refuses if the site cannot do without this person. Deleting an account waits for the same turn,
 * so two admins who remove each other at once leave one.
 */
export async function keepAnAdmin(leaverId: string): Promise<void> {
  await takeTurn("admins");
  const admins = await db().account.findMany({ where: activeAdmin, select: { id: true }, take: 2 });
  if (admins.length === 1 && admins[0]?.id === leaverId) {
    throw new Refusal("This is the only admin. Make somebody else an admin first.", {
      status: 409,
    });
  }
}

/** The command line acts with no actor. */
export function grantAdmin(actorId: string | null, id: string): Promise<void> {
  return transaction(async () => {
    await takeTurn("admins");
    const person = found(await findPerson(id));
    if (person.suspendedAt) {
      throw new Refusal("This account is suspended. An admin must restore it first.", {
        status: 409,
      });
    }
    if (person.isAdmin) return;
    if (isChild(person)) throw new Refusal("An admin must be 18 or over.", { status: 409 });
    await db().account.update({ where: { id }, data: { isAdmin: true }, select: { id: true } });
    await recordActivity(actorId, "account.admin_granted", id);
  });
}

export function revokeAdmin(actorId: string | null, id: string): Promise<void> {
  return transaction(async () => {
    await keepAnAdmin(id);
    if (!found(await findPerson(id)).isAdmin) return;
    await db().account.update({ where: { id }, data: { isAdmin: false }, select: { id: true } });
    await recordActivity(actorId, "account.admin_revoked", id);
  });
}

const accountFields = { id: true, accountType: true } as const;

/** Makes the account if need be, and gives the path of a sign-in link that needs no email. */
export function grantAdminByAddress(email: string, now: Date): Promise<string> {
  return transaction(async () => {
    await takeTurn(`account:${email}`);
    let account = await db().account.findUnique({ where: { email }, select: accountFields });
    if (!account) {
      const data = { email, accountType: "personal", ageBand: "adult", createdAt: now } as const;
      account = await db().account.create({ data, select: accountFields });
      await recordActivity(null, "account.created", account.id, { accountType: "personal" });
    }
    await grantAdmin(null, account.id);
    await recordActivity(null, "account.link_printed", account.id);

    const { accountType } = account;
    const wish = { email, accountType, sharedComputer: false, returnTo: "/admin" };
    return (await issueSignIn(wish, randomToken(), now)).path;
  });
}

export async function revokeAdminByAddress(email: string): Promise<void> {
  const where = { email, isAdmin: true };
  const admin = await db().account.findUnique({ where, select: { id: true } });
  if (!admin) throw new Refusal(`No admin has the address ${email}.`);
  await revokeAdmin(null, admin.id);
}
