import { db, type Prisma } from "~/platform/db.server";
import { choicesFrom, type Listing } from "~/platform/listing";
import { personFields } from "../account";
import { personNamed } from "../person-named.server";
import { accountTypeLabels, ageChoices, ageLabels } from "./account-status";

export const accountRowFields = {
  ...personFields,
  accountType: true,
  ageBand: true,
  isAdmin: true,
  suspendedAt: true,
  createdAt: true,
  membership: { select: { role: true, company: { select: { id: true, name: true } } } },
} satisfies Prisma.AccountSelect;

export type AccountRow = Prisma.AccountGetPayload<{ select: typeof accountRowFields }>;

export const accountList: Listing<Prisma.AccountWhereInput, AccountRow> = {
  name: "profiles",
  search: (word) => [personNamed(word), { membership: { company: { folded: word.folded } } }],
  filters: () => [
    {
      name: "show",
      label: "Show",
      all: "Everybody",
      choices: [
        ...choicesFrom(accountTypeLabels, (accountType) => ({ accountType })),
        { value: "admins", label: "Admins", where: { isAdmin: true } },
        { value: "suspended", label: "Suspended", where: { suspendedAt: { not: null } } },
      ],
    },
    {
      name: "age",
      label: "Age",
      all: "Any age",
      choices: choicesFrom(ageChoices, (ageBand) => ({ ageBand })),
    },
  ],
  scopes: { company: (companyId) => ({ membership: { companyId } }) },
  count: (where) => db().account.count({ where }),
  rows: (where, range) =>
    db().account.findMany({
      where,
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      select: accountRowFields,
      relationLoadStrategy: "query",
      ...range,
    }),
  spreadsheet: {
    "First name": ({ firstName }) => firstName,
    "Last name": ({ lastName }) => lastName,
    Email: ({ email }) => email,
    "Account type": ({ accountType }) => accountTypeLabels[accountType],
    Age: ({ ageBand }) => ageBand && ageLabels[ageBand],
    Company: ({ membership }) => membership?.company.name,
    Admin: ({ isAdmin }) => (isAdmin ? "Yes" : "No"),
    Joined: ({ createdAt }) => createdAt,
    Suspended: ({ suspendedAt }) => suspendedAt,
  },
};
