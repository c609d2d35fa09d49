import { personFields } from "~/features/accounts/account";
import { ageChoices, ageLabels } from "~/features/accounts/console/account-status";
import { personNamed } from "~/features/accounts/person-named.server";
import { db, type Prisma } from "~/platform/db.server";
import { choicesFrom, type Listing } from "~/platform/listing";
import { aged } from "../access.server";
import { statusLabels, subjectOf } from "../application";
import { withYoungerBand } from "../company-view";
import { placementLabel, statusLabelsOf, summaryFields } from "../status-label";

const rowFields = {
  ...summaryFields,
  ageBand: true,
  answeredAt: true,
  applicant: { select: { ...personFields, ageBand: true } },
  company: { select: { id: true, name: true } },
} satisfies Prisma.ApplicationSelect;

export type ApplicationRow = Prisma.ApplicationGetPayload<{ select: typeof rowFields }>;

export const applicationList: Listing<Prisma.ApplicationWhereInput, ApplicationRow> = {
  name: "applications",
  search: (word) => [
    { applicant: personNamed(word) },
    { job: { folded: word.folded } },
    { company: { folded: word.folded } },
  ],
  filters: () => [
    {
      name: "status",
      label: "Status",
      all: "All statuses",
      choices: choicesFrom(statusLabels, (status) => ({ status })),
    },
    {
      name: "age",
      label: "Age",
      all: "Any age",
      choices: choicesFrom(ageChoices, aged),
    },
  ],
  scopes: {
    account: (applicantId) => ({ applicantId }),
    company: (companyId) => ({ companyId }),
    job: (jobId) => ({ jobId }),
  },
  count: (where) => db().application.count({ where }),
  async rows(where, range) {
    const rows = await db().application.findMany({
      where,
      orderBy: [{ appliedAt: "desc" }, { id: "asc" }],
      select: rowFields,
      // A join would be worked out for every row that a late page skips.
      relationLoadStrategy: "query",
      ...range,
    });
    return rows.map(withYoungerBand);
  },
  // Letters and phone numbers stay on the site.
  spreadsheet: {
    "First name": ({ applicant }) => applicant.firstName,
    "Last name": ({ applicant }) => applicant.lastName,
    Email: ({ applicant }) => applicant.email,
    Age: ({ ageBand }) => ageLabels[ageBand],
    Job: subjectOf,
    Company: ({ company }) => company.name,
    Status: (row) => statusLabelsOf(row)[0].label,
    Applied: ({ appliedAt }) => appliedAt,
    "First answered": ({ answeredAt }) => answeredAt,
    Placement: (row) => placementLabel(row)?.label,
  },
};
