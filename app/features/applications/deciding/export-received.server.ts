import type { Member } from "~/features/accounts/account";
import { ageLabels } from "~/features/accounts/console/account-status";
import { recordActivity } from "~/features/activity/record-activity.server";
import { db } from "~/platform/db.server";
import { inBatches, type CsvRow } from "~/platform/formats/csv.server";
import { employerLabelsFor, subjectOf, type Answer } from "../application";
import { asCompanySees } from "../company-view";
import { placementLabel, statusLabelsOf, summaryFields } from "../status-label";
import { receivedWhere, type ReceivedFilter } from "./list-received.server";

const headings = [
  "First name",
  "Last name",
  "Email",
  "Phone",
  "Age",
  "Job",
  "Status",
  "Applied",
  "Covering letter",
  "Answers",
  "CV",
  "Placement",
];

async function* rows(member: Member, filter: ReceivedFilter): AsyncGenerator<CsvRow> {
  yield headings;
  const where = await receivedWhere(member, filter);
  const applications = inBatches((range) =>
    db().application.findMany({
      where,
      orderBy: [{ appliedAt: "asc" }, { id: "asc" }],
      select: {
        ...summaryFields,
        phone: true,
        ageBand: true,
        answeredAt: true,
        coverLetter: true,
        answers: true,
        cv: { select: { name: true, forPupil: true } },
        applicant: { select: { firstName: true, lastName: true, email: true, ageBand: true } },
      },
      ...range,
    }),
  );
  for await (const found of applications) {
    const { applicant, ...application } = asCompanySees(found);
    yield [
      applicant.firstName,
      applicant.lastName,
      applicant.email,
      application.phone,
      ageLabels[application.ageBand],
      subjectOf(application),
      statusLabelsOf(application, employerLabelsFor(application))[0].label,
      application.appliedAt,
      application.coverLetter,
      (application.answers as unknown as Answer[])
        .map(({ question, answer }) => `${question}\n${answer ?? "(No answer)"}`)
        .join("\n\n"),
      application.cv?.name,
      placementLabel(application)?.label,
    ];
  }
}

/** The applications that the list's filter shows, as spreadsheet rows. Every export is logged. */
export async function exportReceived(
  member: Member,
  filter: ReceivedFilter,
): Promise<AsyncIterable<CsvRow>> {
  await recordActivity(member.id, "company.applications_exported", member.membership.companyId, {
    status: filter.status,
  });
  return rows(member, filter);
}
