import type { Session } from "~/generated/prisma/client";
import { day, hour } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { db } from "~/platform/db.server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import { personFields, type Actor } from "../account";
import { schoolOf, staffFields } from "../staff";
import { recordUse } from "./last-use.server";

type NewSession = Pick<Session, "accountId" | "device" | "sharedComputer">;

/** Gives the token for the browser's cookie. Only its hash is stored. */
export async function startSession(session: NewSession, now: Date): Promise<string> {
  const token = randomToken();
  const life = session.sharedComputer
    ? retention.sharedSessionHours * hour
    : retention.sessionDays * day;
  await db().session.create({
    data: { ...session, tokenHash: hashToken(token), expiresAt: new Date(now.getTime() + life) },
  });
  await recordUse(session.accountId, now);
  return token;
}

export async function findActorBySession(token: string, now: Date): Promise<Actor | null> {
  const session = await db().session.findUnique({
    where: { tokenHash: hashToken(token), expiresAt: { gt: now }, account: { suspendedAt: null } },
    select: {
      id: true,
      account: {
        select: {
          ...personFields,
          ...staffFields,
          displayName: true,
          accountType: true,
          isAdmin: true,
          removedFrom: true,
          lastUsedAt: true,
          membership: {
            select: {
              role: true,
              company: { select: { id: true, name: true, slug: true, suspendedAt: true } },
            },
          },
        },
      },
    },
  });
  if (!session) return null;

  const { membership, lastUsedAt, staff, suspendedAt, ...account } = session.account;
  // This runs for every request, so it writes once a day at most.
  if (now.getTime() - lastUsedAt.getTime() >= day) await recordUse(account.id, now);
  return {
    ...account,
    sessionId: session.id,
    school: schoolOf({ ...account, staff, suspendedAt }),
    membership: membership && {
      role: membership.role,
      companyId: membership.company.id,
      companyName: membership.company.name,
      companySlug: membership.company.slug,
      companySuspended: membership.company.suspendedAt !== null,
    },
  };
}

export type SessionSummary = Pick<Session, "id" | "device" | "sharedComputer" | "createdAt">;

export function listSessions(accountId: string, now: Date): Promise<SessionSummary[]> {
  return db().session.findMany({
    where: { accountId, expiresAt: { gt: now } },
    orderBy: { createdAt: "desc" },
    select: { id: true, device: true, sharedComputer: true, createdAt: true },
  });
}

export async function endSession(accountId: string, sessionId: string): Promise<void> {
  await db().session.deleteMany({ where: { id: sessionId, accountId } });
}

export async function endAllSessions(accountId: string): Promise<void> {
  await db().session.deleteMany({ where: { accountId } });
}
