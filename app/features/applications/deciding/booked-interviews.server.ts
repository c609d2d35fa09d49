import { fullName, type Member } from "~/features/accounts/account";
import { db, type Prisma } from "~/platform/db.server";
import { sentTo } from "../access.server";
import { nameForCompany } from "../company-view";
import { cancelInterview } from "../messages/interviews.server";

export interface BookedInterview {
  applicationId: string;
  name: string;
  startsAt: Date;
}

/** Those still to come among some of the team's applications, soonest first. */
export async function listBookedInterviews(
  member: Member,
  among: Prisma.ApplicationWhereInput,
  now: Date,
): Promise<BookedInterview[]> {
  const invitations = await db().message.findMany({
    where: {
      interviewAt: { gt: now },
      interviewChange: null,
      application: { AND: [among, sentTo(member)] },
    },
    distinct: "applicationId",
    orderBy: [{ interviewAt: "asc" }, { id: "asc" }],
    select: {
      applicationId: true,
      interviewAt: true,
      application: { select: { applicant: { select: { firstName: true, lastName: true } } } },
    },
  });
  return invitations.flatMap(({ applicationId, interviewAt: startsAt, application }) =>
    startsAt
      ? { applicationId, startsAt, name: fullName(nameForCompany(application.applicant)) }
      : [],
  );
}

export async function cancelInterviewsForJob(
  member: Member,
  jobId: string,
  now: Date,
): Promise<void> {
  const booked = await listBookedInterviews(member, { jobId }, now);
  // A fixed order, so that it cannot deadlock with a bulk change.
  for (const id of booked.map(({ applicationId }) => applicationId).sort())
    await cancelInterview(member, id, null, now);
}
