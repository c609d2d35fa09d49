import { publishedStanding, type Published } from "~/features/companies/console/company-standing";
import type { Standing } from "~/ui/content/standing";
import type { JobState } from "../job";

/** Give it the state that people see, which allows for the closing date. */
export function jobStanding(job: Published & { state: JobState; filled: boolean }): Standing[] {
  const label = { draft: "Draft", open: "Open", closed: job.filled ? "Filled" : "Closed" }[
    job.state
  ];
  return publishedStanding(job, { label, tone: job.state === "open" ? "success" : "neutral" });
}
