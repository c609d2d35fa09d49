import type { ClaimStatus } from "~/features/claims/claim";
import { slugify } from "~/lib/text/slug";
import { companies, type CompanyKey } from "./content/companies";
import { daysBefore } from "./fields";
import { accountId, accountRow, emailOf } from "./people";
import { idFor } from "./random";
import type { Rows } from "./rows";

interface DemoClaim {
  company: CompanyKey;
  claimant: string;
  daysAgo: number;
  status: ClaimStatus;
  /** Their address is at the company's own domain, is their personal one, or is not confirmed. */
  address: "company" | "personal" | "unconfirmed";
  message?: string;
  reason?: string;
}

const claims: DemoClaim[] = [
  {
    company: "patch",
    claimant: "Wren Halloran",
    daysAgo: 2,
    status: "pending",
    address: "company",
    message: "I started Patch & Halyard and would like to advertise for a machinist.",
  },
  {
    company: "patch",
    claimant: "Barney Quill",
    daysAgo: 1,
    status: "pending",
    address: "personal",
    message: "I look after their social media on Fridays.",
  },
  {
    company: "moss",
    claimant: "Odette Fairlie",
    daysAgo: 0.2,
    status: "pending",
    address: "unconfirmed",
  },
  {
    company: "cockle",
    claimant: "Barney Quill",
    daysAgo: 12,
    status: "rejected",
    address: "personal",
    message: "I have two of their amplifiers and would be glad to run the page.",
    reason: "We rang the workshop, and they would like to look after the page themselves.",
  },
  {
    company: "sprocket",
    claimant: "Odette Fairlie",
    daysAgo: 9,
    status: "withdrawn",
    address: "unconfirmed",
  },
  {
    company: "woolly",
    claimant: companies.woolly.owner,
    daysAgo: 101,
    status: "approved",
    address: "company",
    message: "I run the mill with my sister.",
  },
];

export function demoClaims(now: Date): Required<Pick<Rows, "accounts" | "claims">> {
  const newcomers = claims.filter(({ status }) => status !== "approved");
  return {
    accounts: [...new Set(newcomers.map(({ claimant }) => claimant))].map((name) =>
      accountRow(name, "personal", "adult", daysBefore(now, 14)),
    ),
    claims: claims.map(({ company, claimant, daysAgo, address, ...claim }) => ({
      ...claim,
      id: idFor("claim", `${company} ${claimant}`),
      companyId: idFor("company", company),
      claimantId: accountId(claimant),
      email:
        address === "personal"
          ? emailOf(claimant)
          : `office@${slugify(companies[company].name)}.example.com`,
      emailConfirmedAt: address === "unconfirmed" ? null : daysBefore(now, daysAgo),
      createdAt: daysBefore(now, daysAgo),
      decidedAt: claim.status === "pending" ? null : daysBefore(now, daysAgo - 1),
    })),
  };
}
