import { addDaysTo, londonDay, londonTime } from "~/lib/dates";
import {
  applicants,
  applications,
  type DemoApplicant,
  type DemoApplication,
} from "./content/applications";
import { companies, type DemoCompany } from "./content/companies";
import { jobs } from "./content/jobs";
import { writeCv } from "./cv";
import { colleague } from "./demo-companies";
import { daysBefore } from "./fields";
import type { SeedFiles } from "./files";
import { accountId, accountRow, dramaPhone, emailOf } from "./people";
import { idFor } from "./random";
import type { Rows } from "./rows";

type ApplicationRows = Required<
  Pick<Rows, "applications" | "statusChanges" | "messages" | "notes">
>;

async function applicationRows(
  application: DemoApplication,
  files: SeedFiles,
  now: Date,
): Promise<ApplicationRows> {
  const { history, messages = [], note } = application;
  const job = jobs.find(({ title }) => title === application.job);
  if (!job) throw new Error(`No demo job is called ${application.job}`);
  const company: DemoCompany = companies[job.company];
  const { name, ageBand, experience }: DemoApplicant = applicants[application.applicant];
  const applicationId = idFor("application", `${name} ${job.title}`);
  const applicantId = accountId(name);
  const employerId = company.owner && accountId(company.owner);

  // What followed is spread evenly between the day it was sent and today.
  const steps = history.length + messages.length;
  const at = (step: number): Date =>
    daysBefore(now, (application.daysAgo + 0.1) * (1 - step / (steps + 1)));

  return {
    applications: [
      {
        id: applicationId,
        companyId: idFor("company", job.company),
        jobId: idFor("job", job.title),
        applicantId,
        status: history.at(-1) ?? "pending",
        phone:
          ageBand === "school"
            ? null
            : dramaPhone("mobile", 200 + Object.keys(applicants).indexOf(application.applicant)),
        coverLetter: application.letter,
        cvId:
          experience.length > 0 && ageBand !== "school"
            ? await files.cv(`${name} CV.pdf`, writeCv(name, emailOf(name), experience))
            : null,
        answers: (job.questions ?? []).map((question, index) => ({
          question,
          answer: application.answers?.[index] ?? "",
        })),
        ageBand,
        guardianEmail: ageBand === "school" ? emailOf(`Parent of ${name}`) : null,
        privacyAcceptedAt: at(0),
        appliedAt: at(0),
        updatedAt: at(steps),
        answeredAt: history.some((status) => status !== "reviewing" && status !== "withdrawn")
          ? at(history.length)
          : null,
      },
    ],
    statusChanges: ["pending" as const, ...history].map((status, step) => ({
      applicationId,
      status,
      createdAt: at(step),
      actorId: status === "pending" || status === "withdrawn" ? applicantId : employerId,
    })),
    messages: messages.map(({ from, body, interviewInDays }, index) => ({
      applicationId,
      body,
      fromEmployer: from === "employer",
      authorId: from === "employer" ? employerId : applicantId,
      createdAt: at(history.length + index + 1),
      readAt: index < messages.length - 1 ? at(history.length + index + 2) : null,
      ...(interviewInDays && {
        interviewAt: londonTime(`${addDaysTo(londonDay(now), interviewInDays)}T16:00`),
        interviewMinutes: 45,
        interviewPlace: `${company.name}, ${company.town}`,
      }),
    })),
    notes: note
      ? [{ applicationId, authorId: accountId(colleague), body: note, createdAt: at(1) }]
      : [],
  };
}

export async function demoApplications(
  files: SeedFiles,
  now: Date,
): Promise<ApplicationRows & Pick<Rows, "accounts">> {
  const each = await Promise.all(
    applications.map((application) => applicationRows(application, files, now)),
  );
  return {
    accounts: Object.values<DemoApplicant>(applicants).map(({ name, ageBand }, index) =>
      accountRow(name, "personal", ageBand, daysBefore(now, 60 - index * 3)),
    ),
    applications: each.flatMap((rows) => rows.applications),
    statusChanges: each.flatMap((rows) => rows.statusChanges),
    messages: each.flatMap((rows) => rows.messages),
    notes: each.flatMap((rows) => rows.notes),
  };
}
