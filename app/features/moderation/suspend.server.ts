import { endAllSessions } from "~/features/accounts/sign-in/sessions.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { Mail } from "~/features/notifications/mail";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found, Refusal } from "~/lib/errors";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { site } from "~/site";
import { ownerOf } from "~/features/companies/team/ownership.server";
import { nameRecords } from "~/features/activity-log/name-records.server";
import { keepAnAdmin } from "~/features/accounts/console/admins.server";
import type { Suspendable } from "./record";

interface Change {
  where: { id: string; suspendedAt: null | { not: null } };
  data: { suspendedAt: Date | null };
}

interface Kind {
  update(change: Change): Promise<Prisma.BatchPayload>;
  /** Whoever answers for the record. */
  reader(id: string): Prisma.AccountWhereInput;
  /** Whose it is, and for a job or story what it says. */
  keep(id: string): Promise<Omit<Prisma.SuspensionCreateManyInput, "subjectId">>;
}

const kinds: Record<Suspendable, Kind> = {
  account: {
    update: (change) => db().account.updateMany(change),
    reader: (id) => ({ id }),
    keep: async (accountId) => ({ accountId }),
  },
  company: {
    update: (change) => db().company.updateMany(change),
    reader: (id) => ownerOf({ id }),
    keep: async (companyId) => ({ companyId }),
  },
  job: {
    update: (change) => db().job.updateMany(change),
    reader: (id) => ownerOf({ jobs: { some: { id } } }),
    async keep(id) {
      const { companyId, title, description } = await db().job.findUniqueOrThrow({ where: { id } });
      return { companyId, title, text: description };
    },
  },
  story: {
    update: (change) => db().story.updateMany(change),
    reader: (id) => ownerOf({ stories: { some: { id } } }),
    async keep(id) {
      const { companyId, title, content } = await db().story.findUniqueOrThrow({ where: { id } });
      return { companyId, title, text: content };
    },
  },
};

/** What its reader would call the record, after "your". A deleted one is not found. */
async function describe(type: Suspendable, id: string): Promise<string> {
  const record = (await nameRecords([{ entityType: type, entityId: id }])).get(id);
  const name = found(record?.path ? record.name : null);
  return type === "account" ? "account" : `${type} “${name}”`;
}

async function tellReader(type: Suspendable, id: string, mail: Omit<Mail, "to">): Promise<void> {
  const where = kinds[type].reader(id);
  const reader = await db().account.findFirst({ where, select: { email: true } });
  if (reader) await sendMail({ ...mail, to: reader.email, replyTo: settings().contactEmail });
}

/**
 * Hides a record, or shuts a person out, until `restore`. Without a reason nobody is emailed:
 * where a child may be at risk, a warning could do harm.
 */
export function suspend(
  adminId: string,
  type: Suspendable,
  id: string,
  reason: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const what = await describe(type, id);
    if (type === "account") await keepAnAdmin(id);
    const { count } = await kinds[type].update({
      where: { id, suspendedAt: null },
      data: { suspendedAt: now },
    });
    if (count === 0) {
      if (reason === null || reason === (await findSuspensionReason(id))) return;
      throw new Refusal(
        "It has just been suspended by somebody else, so your reason was not sent.",
        { status: 409 },
      );
    }
    await db().suspension.createMany({
      data: { subjectId: id, reason, ...(await kinds[type].keep(id)) },
    });

    if (type === "account") await endAllSessions(id);
    await recordActivity(adminId, `${type}.suspended`, id, { told: reason !== null });
    if (reason === null) return;
    await tellReader(type, id, {
      kind: "suspension",
      subject: `Your ${what} has been suspended`,
      paragraphs: [`An admin of ${site.name} has suspended your ${what}, for this reason:`],
      quote: reason,
      footnote: "Nothing has been deleted. Reply to this email if you think this is a mistake.",
    });
  });
}

export async function findSuspensionReason(subjectId: string): Promise<string | null> {
  const suspension = await db().suspension.findUnique({
    where: { subjectId },
    select: { reason: true },
  });
  return suspension?.reason ?? null;
}

async function wasTold(type: Suspendable, id: string): Promise<boolean> {
  const latest = await db().activity.findFirst({
    where: { entityType: type, entityId: id, action: `${type}.suspended` },
    orderBy: { createdAt: "desc" },
    select: { metadata: true },
  });
  return (latest?.metadata as { told?: boolean } | undefined)?.told === true;
}

/** Whoever was told of the suspension is told that it is over. A silent one ends silently. */
export function restore(adminId: string, type: Suspendable, id: string): Promise<void> {
  return transaction(async () => {
    const what = await describe(type, id);
    const { count } = await kinds[type].update({
      where: { id, suspendedAt: { not: null } },
      data: { suspendedAt: null },
    });
    if (count === 0) return;
    await db().suspension.deleteMany({ where: { subjectId: id } });
    // A sign-in that raced with the suspension may have left a session behind.
    if (type === "account") await endAllSessions(id);
    await recordActivity(adminId, `${type}.restored`, id);
    if (!(await wasTold(type, id))) return;
    await tellReader(type, id, {
      kind: "restoration",
      subject: `Your ${what} is no longer suspended`,
      paragraphs: [`An admin of ${site.name} has restored your ${what}.`],
      action: { label: "Sign in", path: "/login" },
    });
  });
}
