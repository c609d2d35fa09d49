import type { AccountType, AgeBand } from "~/features/accounts/account";
import { slugify } from "~/lib/text/slug";
import type { Prisma } from "~/platform/db.server";
import { idFor } from "./random";

export const demoPeople = {
  admin: "Jo Tremlett",
  employer: "Morwenna Hale",
  applicant: "Alex Penhale",
  parent: "Robin Fairleigh",
  teacher: "Hesper Quill",
} as const;

export function accountId(name: string): string {
  return idFor("account", name);
}

export function emailOf(name: string): string {
  const role = Object.entries(demoPeople).find(([, person]) => person === name)?.[0];
  return `${role ?? slugify(name).replaceAll("-", ".")}@example.com`;
}

/** Anything after the first two words only tells namesakes apart. */
export function accountRow(
  name: string,
  accountType: AccountType,
  ageBand: AgeBand,
  createdAt: Date,
): Prisma.AccountCreateManyInput {
  const [firstName, lastName] = name.split(" ");
  return {
    id: accountId(name),
    email: emailOf(name),
    firstName,
    lastName,
    accountType,
    ageBand,
    isAdmin: name === demoPeople.admin,
    createdAt,
  };
}

/** From the ranges that Ofcom keeps for drama, which never ring. */
export function dramaPhone(kind: "landline" | "mobile", index: number): string {
  return (kind === "landline" ? "01632960" : "07700900") + String(index % 1000).padStart(3, "0");
}
