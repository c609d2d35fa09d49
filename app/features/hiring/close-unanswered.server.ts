import { unanswered } from "~/features/applications/access.server";
import { phraseFor } from "~/features/applications/application";
import { daysToAnswer, noAnswerMessage } from "~/features/applications/deciding/waiting";
import { suggestJobs } from "~/features/applications/following/suggest-jobs.server";
import { moveApplication } from "~/features/applications/move-application.server";
import { partiesFields, tellApplicant } from "~/features/applications/tell.server";
import { sendEach } from "~/features/notifications/send-each.server";
import { followApplication } from "~/features/placements/from-application.server";
import { day, dayToDate, londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { db, lockRow, type Prisma } from "~/platform/db.server";

function overdue(now: Date): Prisma.ApplicationWhereInput {
  const longAgo = new Date(now.getTime() - daysToAnswer * day);
  return {
    ...unanswered,
    OR: [
      { jobId: null, appliedAt: { lte: longAgo } },
      { job: { state: "closed", closedAt: { lte: longAgo } } },
      { job: { deadline: { lt: dayToDate(londonDay(longAgo)) } } },
      // To an applicant, a job that was taken down has closed.
      { job: { suspendedAt: { lte: longAgo } } },
      { company: { suspendedAt: { lte: longAgo } } },
    ],
  };
}

/** Closes every application that has waited too long, and tells its applicant, once. */
export async function closeUnanswered(now: Date): Promise<void> {
  const due = await db().application.findMany({ where: overdue(now), select: { id: true } });
  await sendEach(due, ({ id }) => closeOne(id, now));
}

async function closeOne(id: string, now: Date): Promise<void> {
  // The employer may have answered since the list was read, or another server closed it.
  await lockRow("applications", id);
  const application = await db().application.findFirst({
    where: { id, ...overdue(now) },
    select: partiesFields,
  });
  if (!application) return;

  await moveApplication(null, id, "closed", now);
  await followApplication(id, "closed");
  const jobs = await suggestJobs(id, now);
  await tellApplicant(application, {
    kind: "application-closed",
    subject: `An update on your ${phraseFor(application)}`,
    paragraphs: [
      ...noAnswerMessage(application.company.name, application.job === null),
      "Here is where you could try next.",
    ],
    links: [
      ...jobs.map((job) => ({
        label: `${job.title} at ${job.company.name}`,
        path: href("/job/:id", job.id),
      })),
      { label: "All open jobs", path: "/careers" },
    ],
    essential: true,
  });
}
