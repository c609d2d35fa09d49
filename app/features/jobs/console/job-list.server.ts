import { dateToDay } from "~/lib/dates";
import { db, type Prisma } from "~/platform/db.server";
import { choicesFrom, type Listing } from "~/platform/listing";
import { statusText } from "~/ui/content/status-label";
import { inState } from "../editing/list-own-jobs.server";
import { currentState, jobTypes, typesFoundBy } from "../job";
import { openJob } from "../visibility.server";
import { jobStatus } from "./job-status";

export const jobRowFields = {
  id: true,
  title: true,
  jobType: true,
  location: true,
  salary: true,
  deadline: true,
  applyUrl: true,
  state: true,
  filled: true,
  suspendedAt: true,
  publishedAt: true,
  company: { select: { id: true, name: true, isPublic: true } },
  _count: { select: { applications: true } },
} satisfies Prisma.JobSelect;

/** Its state is the one that people see, which allows for the closing date. */
export type JobRow = Prisma.JobGetPayload<{ select: typeof jobRowFields }>;

export const jobList: Listing<Prisma.JobWhereInput, JobRow> = {
  name: "jobs",
  always: { company: { deletedAt: null } },
  search: ({ folded }) => [{ folded }, { company: { folded } }],
  filters: (now) => [
    {
      name: "show",
      label: "Show",
      all: "All jobs",
      choices: [
        { value: "open", label: "Open", where: openJob(now) },
        { value: "draft", label: "Drafts", where: { state: "draft" } },
        { value: "closed", label: "Closed", where: inState("closed", now) },
        { value: "suspended", label: "Suspended", where: { suspendedAt: { not: null } } },
      ],
    },
    {
      name: "type",
      label: "Job type",
      all: "All types",
      choices: choicesFrom(jobTypes, (type) => ({ jobType: { in: typesFoundBy(type) } })),
    },
  ],
  scopes: { company: (companyId) => ({ companyId }) },
  count: (where) => db().job.count({ where }),
  async rows(where, range, now) {
    const jobs = await db().job.findMany({
      where,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: jobRowFields,
      ...range,
    });
    return jobs.map((job) => ({ ...job, state: currentState(job, now) }));
  },
  spreadsheet: {
    Title: ({ title }) => title,
    Company: ({ company }) => company.name,
    Type: ({ jobType }) => jobType,
    Location: ({ location }) => location,
    Pay: ({ salary }) => salary,
    Status: (job) => statusText(jobStatus(job)),
    Published: ({ publishedAt }) => publishedAt,
    "Closing date": ({ deadline }) => deadline && dateToDay(deadline),
    Applications: ({ _count }) => _count.applications,
    "Link to apply": ({ applyUrl }) => applyUrl,
  },
};
