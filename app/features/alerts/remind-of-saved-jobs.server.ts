import { isOldEnough } from "~/features/accounts/account";
import { openJob } from "~/features/jobs/visibility.server";
import { notify, takesMail } from "~/features/notifications/notify.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { addDaysTo, dayToDate, formatDate, londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { db, type Prisma } from "~/platform/db.server";
import { lastSendingTime, reminderDays } from "./timing";

type SavedKey = { accountId: string; jobId: string };

function dueAt(now: Date): Prisma.SavedJobWhereInput {
  const morning = lastSendingTime("daily", now);
  const closingBy = dayToDate(addDaysTo(londonDay(morning), reminderDays));
  return {
    remindedAt: null,
    // Somebody who has only just saved a job does not need reminding of it today.
    createdAt: { lt: morning },
    account: takesMail,
    job: { ...openJob(now), deadline: { lte: closingBy } },
  };
}

/** Reminds people, once, of each saved job that is about to close and that they could apply for. */
export async function remindOfSavedJobs(now: Date): Promise<void> {
  const due = await db().savedJob.findMany({
    where: dueAt(now),
    select: { accountId: true, jobId: true },
  });
  await sendEach(due, (saved) => remind(saved, now));
}

async function remind({ accountId, jobId }: SavedKey, now: Date): Promise<void> {
  const saved = await db().savedJob.findFirst({
    where: {
      accountId,
      jobId,
      job: {
        applications: { none: { applicantId: accountId } },
        company: { blocks: { none: { accountId } } },
      },
    },
    select: {
      account: { select: { ageBand: true } },
      job: {
        select: {
          title: true,
          deadline: true,
          youngestAgeBand: true,
          company: { select: { name: true } },
        },
      },
    },
  });
  if (!saved) return;
  const { account, job } = saved;
  if (account.ageBand && !isOldEnough(account.ageBand, job.youngestAgeBand)) return;

  // A rival waits here for the row, and then finds that it is no longer due.
  const { count } = await db().savedJob.updateMany({
    where: { accountId, jobId, ...dueAt(now) },
    data: { remindedAt: now },
  });
  if (count === 0) return;

  const name = `${job.title} at ${job.company.name}`;
  const closes = formatDate(job.deadline);
  await notify(accountId, {
    kind: "saved-job-reminder",
    subject: `Closing soon: ${name}`,
    summary: `A job that you saved closes on ${closes}: ${name}`,
    paragraphs: [`You saved this job. If you would like it, apply by the end of ${closes}.`],
    action: { label: "See the job", path: href("/job/:id", jobId) },
    footnote: "This is the only reminder that we will send about it.",
    aboutId: jobId,
  });
}
