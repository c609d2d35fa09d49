import { demoActivity } from "./demo-activity";
import { demoAlerts } from "./demo-alerts";
import { demoApplications } from "./demo-applications";
import { demoClaims } from "./demo-claims";
import { demoCompanies } from "./demo-companies";
import { demoEarlyCareers } from "./demo-early-careers";
import { demoJobs } from "./demo-jobs";
import { demoPlacements } from "./demo-placements";
import { demoReports } from "./demo-reports";
import { demoSchool } from "./school/demo-school";
import { demoStories } from "./demo-stories";
import { daysBefore } from "./fields";
import type { SeedFiles } from "./files";
import { accountRow, demoPeople } from "./people";
import type { Rows } from "./rows";

export async function demoRows(files: SeedFiles, now: Date): Promise<Rows> {
  const [companies, stories, applications] = await Promise.all([
    demoCompanies(files, now),
    demoStories(files, now),
    demoApplications(files, now),
  ]);
  const jobs = demoJobs(now);
  const early = demoEarlyCareers(now);
  const placed = demoPlacements(jobs, now);
  const school = demoSchool(placed.pupils, placed.week, now);
  const { claims, accounts: claimants } = demoClaims(now);
  const reports = demoReports(jobs, stories.stories, now);
  return {
    ...companies,
    ...stories,
    ...applications,
    applications: [...applications.applications, ...early.applications, ...placed.applications],
    statusChanges: [...applications.statusChanges, ...early.statusChanges, ...placed.statusChanges],
    ...placed.workExperience,
    ...school,
    placements: [...placed.workExperience.placements, ...school.placements],
    agreements: [...placed.workExperience.agreements, ...school.agreements],
    careNotes: [...placed.workExperience.careNotes, ...school.careNotes],
    cvs: early.cvs,
    ...demoAlerts(jobs, stories.stories, now),
    jobs,
    claims,
    reports,
    accounts: [
      accountRow(demoPeople.admin, "personal", "adult", daysBefore(now, 365)),
      ...companies.accounts,
      ...claimants,
      ...applications.accounts,
      ...placed.accounts,
      ...school.accounts,
    ],
    activity: demoActivity({ ...companies, ...stories, ...applications, jobs, claims, reports }),
  };
}
