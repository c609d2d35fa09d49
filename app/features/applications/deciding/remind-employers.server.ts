import { notify } from "~/features/notifications/notify.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { day, formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { db, lockByName, type Prisma } from "~/platform/db.server";
import { unanswered } from "../access.server";
import { subjectOf } from "../application";
import { reminderDays } from "./waiting";

const mostLinks = 20;

/**
 * Tells each team, in one email, about the applications that have reached a reminder day. Running
 * it again or on two servers sends nothing more. After missed runs, two reminders that are both
 * overdue go as one.
 */
export async function remindEmployers(now: Date): Promise<void> {
  const companyIds = new Set((await findDue(now)).map(({ companyId }) => companyId));
  await sendEach([...companyIds], (companyId) => remindTeam(companyId, now));
}

const dueFields = {
  id: true,
  companyId: true,
  appliedAt: true,
  remindedAt: true,
  enquiryKind: true,
  job: { select: { title: true } },
} satisfies Prisma.ApplicationSelect;

type Waiting = Prisma.ApplicationGetPayload<{ select: typeof dueFields }>;

function isDue({ appliedAt, remindedAt }: Waiting, now: Date): boolean {
  return reminderDays.some((days) => {
    const dueAt = new Date(appliedAt.getTime() + days * day);
    return dueAt <= now && (remindedAt === null || remindedAt < dueAt);
  });
}

async function findDue(now: Date, companyId?: string): Promise<Waiting[]> {
  const waiting = await db().application.findMany({
    where: {
      ...unanswered,
      companyId,
      company: { suspendedAt: null },
      appliedAt: { lte: new Date(now.getTime() - Math.min(...reminderDays) * day) },
    },
    orderBy: { appliedAt: "asc" },
    select: dueFields,
  });
  return waiting.filter((application) => isDue(application, now));
}

async function remindTeam(companyId: string, now: Date): Promise<void> {
  await lockByName(`remind:${companyId}`);
  const due = await findDue(now, companyId);
  if (due.length === 0) return;
  // In SQL, so that `updatedAt` stays: a reminder must not put off the application's deletion.
  await db().$executeRaw`
    UPDATE applications SET reminded_at = ${now} WHERE id = ANY(${due.map(({ id }) => id)})`;

  const subject = `${plural(due.length, "application is", "applications are")} waiting for your answer`;
  const reminder = {
    kind: "application-reminder",
    subject,
    summary: subject,
    paragraphs: [
      "It has been a week or more. A short message, even a no, lets somebody get on with their search.",
    ],
    links: due.slice(0, mostLinks).map((application) => ({
      label: `${subjectOf(application)}, sent ${formatDate(application.appliedAt)}`,
      path: href("/dashboard/applications/:id", application.id),
    })),
    action: { label: "Open your applications", path: "/dashboard/applications" as const },
  };
  const team = await db().membership.findMany({
    where: { companyId },
    select: { accountId: true },
  });
  for (const { accountId } of team) await notify(accountId, reminder);
}
