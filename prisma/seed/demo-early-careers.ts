import { daysToAnswer, reminderDays } from "~/features/applications/deciding/waiting";
import { applicants } from "./content/applications";
import { demoCv, type DemoEnquiry, enquiries } from "./content/early-careers";
import { daysBefore } from "./fields";
import { accountId, demoPeople } from "./people";
import { idFor } from "./random";
import type { Rows } from "./rows";

type EnquiryRows = Pick<Rows, "applications" | "statusChanges">;

function enquiryRows(enquiry: DemoEnquiry, now: Date): EnquiryRows {
  const { name, ageBand } = applicants[enquiry.applicant];
  const id = idFor("enquiry", `${name} ${enquiry.company}`);
  const after = (days: number): Date => daysBefore(now, enquiry.daysAgo - days);
  const lastReminder = reminderDays.findLast((days) => days <= enquiry.daysAgo);
  const closed = enquiry.daysAgo >= daysToAnswer;
  return {
    applications: [
      {
        id,
        companyId: idFor("company", enquiry.company),
        applicantId: accountId(name),
        enquiryKind: enquiry.kind,
        status: closed ? "closed" : "pending",
        coverLetter: enquiry.message,
        ageBand,
        privacyAcceptedAt: after(0),
        appliedAt: after(0),
        remindedAt: lastReminder ? after(lastReminder) : null,
        updatedAt: after(closed ? daysToAnswer : 0),
      },
    ],
    statusChanges: [
      { applicationId: id, status: "pending", actorId: accountId(name), createdAt: after(0) },
      ...(closed
        ? [{ applicationId: id, status: "closed" as const, createdAt: after(daysToAnswer) }]
        : []),
    ],
  };
}

export function demoEarlyCareers(now: Date): EnquiryRows & Pick<Rows, "cvs"> {
  const each = enquiries.map((enquiry) => enquiryRows(enquiry, now));
  return {
    applications: each.flatMap((rows) => rows.applications),
    statusChanges: each.flatMap((rows) => rows.statusChanges),
    cvs: [{ accountId: accountId(demoPeople.applicant), ...demoCv }],
  };
}
