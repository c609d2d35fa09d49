import type { Evidence, Outcome, Reason } from "~/features/reports/report";
import { companies, type CompanyKey, type DemoCompany } from "./content/companies";
import { daysBefore } from "./fields";
import { accountId, demoPeople, emailOf } from "./people";
import { idFor } from "./random";
import type { Rows } from "./rows";

interface DemoReport {
  subject: "job" | "story";
  title: string;
  company: CompanyKey;
  daysAgo: number;
  reason: Reason;
  details: string;
  reporter?: string;
  outcome?: Outcome;
  outcomeNote?: string;
  /** The words of something that has been deleted since. */
  deletedText?: string;
}

const reports: DemoReport[] = [
  {
    subject: "job",
    title: "MIG Welder",
    company: "gate",
    daysAgo: 1.3,
    reason: "wrong",
    details: "I rang about this job and they said it has gone, but it is still on the site.",
    reporter: demoPeople.applicant,
  },
  {
    subject: "story",
    title: "Eight new apprentices pick up their toolboxes",
    company: "petrel",
    daysAgo: 0.4,
    reason: "unsafe",
    details: "One of these apprentices is only 16. Did anyone ask before writing about them?",
  },
  {
    subject: "job",
    title: "Weekend Cable Helper",
    company: "pony",
    daysAgo: 20,
    reason: "scam",
    details: "It says I have to pay before I can start.",
    deletedText: "Help our crews at weekends. Bring £40 on your first day for boots and a vest.",
    outcome: "removed",
    outcomeNote: "Rang the owner, who has deleted the advert and will supply the kit for free.",
  },
];

export function demoReports(
  jobs: Rows["jobs"],
  stories: Rows["stories"],
  now: Date,
): Rows["reports"] {
  return reports.map(({ title, company: key, daysAgo, reporter, deletedText, ...report }) => {
    const subjectId = idFor(report.subject, title);
    const { name, owner }: DemoCompany = companies[key];
    const text =
      deletedText ??
      jobs.find(({ id }) => id === subjectId)?.description ??
      stories.find(({ id }) => id === subjectId)?.content;
    if (!text || !owner) throw new Error(`No demo company with an owner has posted ${title}`);

    const evidence: Evidence = {
      title,
      company: { id: idFor("company", key), name },
      content: [{ label: report.subject === "job" ? "Description" : "Story", text }],
      people: [{ role: "Author", id: accountId(owner), name: owner, email: emailOf(owner) }],
    };
    return {
      ...report,
      id: idFor("report", title),
      subjectId,
      evidence,
      reporterId: reporter && accountId(reporter),
      reporterEmail: reporter && emailOf(reporter),
      createdAt: daysBefore(now, daysAgo),
      resolvedAt: report.outcome && daysBefore(now, daysAgo - 1),
    };
  });
}
