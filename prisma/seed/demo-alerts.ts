import { daysBefore } from "./fields";
import { accountId, demoPeople } from "./people";
import { idFor } from "./random";
import type { Rows } from "./rows";

const savedTitles = [
  "Aerospace Engineering Apprentice",
  "Junior Game Artist",
  "Apprentice Welder",
  "Trainee Weaver",
];

/** The alerts are a week overdue, so the demo's mailbox gets them within the hour. */
export function demoAlerts(
  jobs: Rows["jobs"],
  stories: Rows["stories"],
  now: Date,
): Pick<Rows, "savedJobs" | "alerts"> {
  const applicant = accountId(demoPeople.applicant);
  const createdAt = daysBefore(now, 8);
  const knownIds = [...jobs, ...stories].flatMap(({ id, publishedAt }) =>
    id && publishedAt && new Date(publishedAt) < createdAt ? id : [],
  );
  const alert = { accountId: applicant, knownIds, createdAt, checkedAt: createdAt };
  return {
    savedJobs: savedTitles.map((title, index) => ({
      accountId: applicant,
      jobId: idFor("job", title),
      createdAt: daysBefore(now, 1 + 4 * index),
    })),
    alerts: [
      { ...alert, search: "type=Apprenticeship&near=Bideford&miles=20", frequency: "daily" },
      { ...alert, search: "q=welding", frequency: "weekly" },
      { ...alert, companyId: idFor("company", "puffin"), frequency: "daily" },
    ],
  };
}
