import type { ListFormat } from "~/features/spreadsheets/sheet";

// prettier-ignore
const headings = {
  title: ["Job title", "title", "vacancy title", "vacancy", "position", "role", "job"],
  employer: ["Employer", "employer name", "company", "company name", "business", "organisation"],
  location: ["Location", "town", "city", "town/city", "place"],
  postcode: ["Postcode", "postal code"],
  jobType: ["Job type", "type", "contract type", "employment type"],
  salary: ["Pay", "salary", "wage", "rate"],
  description: ["Description", "job description", "details", "summary"],
  deadline: ["Closing date", "deadline", "closes", "apply by", "expiry date", "expiration date"],
  applyUrl: ["Link to apply", "link", "url", "apply url", "application link", "application url", "apply link", "apply at"],
  hoursFrom: ["Start time", "hours from"],
  hoursTo: ["Finish time", "end time", "hours to"],
  level: ["Apprenticeship level", "level"],
  reference: ["Reference", "ref", "job reference", "job ref", "job id", "id"],
  page: ["Company page", "company slug"],
} as const;

export type JobColumn = keyof typeof headings;

export const jobSheet: ListFormat<JobColumn> = { things: "jobs", headings, required: "title" };

export const jobTemplate = Object.values(headings).map(([label]) => label);
