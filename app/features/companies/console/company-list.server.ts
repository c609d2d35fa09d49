import { personFields } from "~/features/accounts/account";
import { listSectors } from "~/features/site/sectors.server";
import { db, type Prisma } from "~/platform/db.server";
import { choicesFrom, type Listing } from "~/platform/listing";
import { statusText } from "~/ui/content/status-label";
import { unowned } from "../team/ownership.server";
import { companyStatus } from "./company-status";

const awaitingReview = {
  review: "pending",
  deletedAt: null,
} satisfies Prisma.CompanyWhereInput;
const flagged = { flag: { not: null }, deletedAt: null } satisfies Prisma.CompanyWhereInput;

export const companyRowFields = {
  id: true,
  name: true,
  sector: true,
  town: true,
  postcode: true,
  email: true,
  phone: true,
  website: true,
  review: true,
  flag: true,
  isListed: true,
  suspendedAt: true,
  createdAt: true,
  members: { where: { role: "owner" }, select: { account: { select: personFields } } },
} satisfies Prisma.CompanySelect;

export type CompanyRow = Prisma.CompanyGetPayload<{ select: typeof companyRowFields }>;

export const companyList: Listing<Prisma.CompanyWhereInput, CompanyRow> = {
  name: "companies",
  always: { deletedAt: null },
  search: ({ folded, typed }) => [
    { folded },
    { email: typed },
    { members: { some: { account: { email: typed } } } },
  ],
  filters: async () => [
    {
      name: "show",
      label: "Show",
      all: "All companies",
      choices: [
        { value: "waiting", label: "Waiting for approval", where: awaitingReview },
        { value: "flagged", label: "Flagged", where: flagged },
        { value: "listed", label: "Listed", where: { isListed: true } },
        { value: "unlisted", label: "Not listed", where: { isPublic: true, isListed: false } },
        { value: "unclaimed", label: "Unclaimed", where: unowned },
        {
          value: "no-email",
          label: "Unclaimed, with no email",
          where: { ...unowned, email: null },
        },
        { value: "rejected", label: "Rejected", where: { review: "rejected" } },
        { value: "suspended", label: "Suspended", where: { suspendedAt: { not: null } } },
      ],
    },
    {
      name: "sector",
      label: "Sector",
      all: "All sectors",
      choices: choicesFrom(await listSectors(), (sector) => ({ sector })),
    },
  ],
  count: (where) => db().company.count({ where }),
  rows: (where, range) =>
    db().company.findMany({
      where,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: companyRowFields,
      ...range,
    }),
  spreadsheet: {
    "Company name": ({ name }) => name,
    Sector: ({ sector }) => sector,
    Town: ({ town }) => town,
    Postcode: ({ postcode }) => postcode,
    Email: ({ email }) => email,
    Phone: ({ phone }) => phone,
    Website: ({ website }) => website,
    Owner: ({ members }) => members[0]?.account.email,
    Status: (company) => statusText(companyStatus(company)),
    Added: ({ createdAt }) => createdAt,
  },
};
