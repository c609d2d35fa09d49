import type { Prisma } from "~/generated/prisma/client";
import { isChild, type Actor } from "./account";

/** Selects enough of an account for `schoolOf`. */
export const staffFields = {
  email: true,
  ageBand: true,
  suspendedAt: true,
  staff: {
    select: {
      role: true,
      email: true,
      school: { select: { id: true, name: true, approvedAt: true } },
    },
  },
} satisfies Prisma.AccountSelect;

type Account = Prisma.AccountGetPayload<{ select: typeof staffFields }>;

/** A school lets in an adult at one address, and that lapses if either changes. */
export function isStillLetIn(address: string, account: Omit<Account, "staff">): boolean {
  const isSameAddress = account.email.toLowerCase() === address.toLowerCase();
  return isSameAddress && !isChild(account) && !account.suspendedAt;
}

export function schoolOf({ staff, ...account }: Account): Actor["school"] {
  if (!staff?.school.approvedAt || !isStillLetIn(staff.email, account)) return null;
  return { id: staff.school.id, name: staff.school.name, role: staff.role };
}
