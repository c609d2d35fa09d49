import type { JobSummary } from "~/features/jobs/list-jobs.server";
import type { MailLink } from "~/features/notifications/mail";
import { notify, takesMail } from "~/features/notifications/notify.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { formatDate } from "~/lib/dates";
import { href } from "~/lib/href";
import { plural } from "~/lib/text/text";
import { db, type Prisma } from "~/platform/db.server";
import { describeAlert } from "./alert";
import { watchedFields } from "./own-alerts.server";
import { stopAlertPath } from "./stop-alert.server";
import { takeNews, type News } from "./take-news.server";
import { lastSendingTime } from "./timing";
import { pinAlerts } from "./watched-jobs.server";

function dueAt(now: Date): Prisma.AlertWhereInput {
  return {
    account: takesMail,
    OR: (["daily", "weekly"] as const).map((frequency) => ({
      frequency,
      checkedAt: { lt: lastSendingTime(frequency, now) },
    })),
  };
}

/** Sends each alert that is due and has news. It is safe to run late, again or on two servers. */
export async function sendAlerts(now: Date): Promise<void> {
  await pinAlerts();
  const due = await db().alert.findMany({
    where: dueAt(now),
    orderBy: { createdAt: "asc" },
    select: { id: true },
  });
  await sendEach(due, ({ id }) => sendAlert(id, now));
}

async function sendAlert(id: string, now: Date): Promise<void> {
  // A rival waits here for the row, and then finds that it is no longer due.
  const { count } = await db().alert.updateMany({
    where: { id, ...dueAt(now) },
    data: { checkedAt: now },
  });
  if (count === 0) return;

  const alert = await db().alert.findUniqueOrThrow({
    where: { id },
    select: {
      accountId: true,
      companyId: true,
      knownIds: true,
      latitude: true,
      longitude: true,
      account: { select: { ageBand: true } },
      ...watchedFields,
    },
  });
  const news = await takeNews(alert, now);
  const links = [
    ...news.jobs.map(jobLink),
    ...news.stories.map(({ title, slug }) => ({
      label: `Story: ${title}`,
      path: href("/news/:slug", slug),
    })),
  ];
  if (links.length === 0) return;

  const { name } = describeAlert(alert);
  await notify(alert.accountId, {
    kind: alert.company ? "company-alert" : "job-alert",
    subject: alert.company ? `${countOf(news)} from ${name}` : `${countOf(news)}: ${name}`,
    paragraphs: [
      alert.company
        ? `You follow ${name}. Here is what is new.`
        : "Here is what is new for a search that you asked us to watch.",
    ],
    links,
    summary: links,
    action: { label: "Manage your alerts", path: "/account/alerts" },
    footnote: news.moreWaiting ? "There is more, which will be in your next alert." : undefined,
    unsubscribePath: stopAlertPath(id),
  });
}

/** "2 new jobs and 1 new story" */
function countOf({ jobs, stories }: News): string {
  const counts = [
    jobs.length > 0 && plural(jobs.length, "new job"),
    stories.length > 0 && plural(stories.length, "new story"),
  ];
  return counts.filter(Boolean).join(" and ");
}

function jobLink({ id, title, company, location, salary, deadline }: JobSummary): MailLink {
  const facts = [location, salary, deadline && `apply by ${formatDate(deadline)}`];
  return {
    label: `${title} at ${company.name} (${facts.filter(Boolean).join(", ")})`,
    path: href("/job/:id", id),
  };
}
