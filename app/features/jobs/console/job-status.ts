import { publishedStatus, type Published } from "~/features/companies/console/company-status";
import type { StatusLabel } from "~/ui/content/status-label";
import type { JobState } from "../job";

/** Give it the state that people see, which allows for the closing date. */
export function jobStatus(job: Published & { state: JobState; filled: boolean }): StatusLabel[] {
  const label = { draft: "Draft", open: "Open", closed: job.filled ? "Filled" : "Closed" }[
    job.state
  ];
  return publishedStatus(job, { label, tone: job.state === "open" ? "success" : "neutral" });
}
