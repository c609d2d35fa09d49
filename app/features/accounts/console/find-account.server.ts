import { found } from "~/lib/errors";
import { db, lockRow, type Prisma } from "~/platform/db.server";
import { personRowFields } from "./account-list.server";

const detailFields = {
  ...personRowFields,
  displayName: true,
  _count: { select: { applications: true } },
} satisfies Prisma.AccountSelect;

export type PersonDetail = Prisma.AccountGetPayload<{ select: typeof detailFields }>;

export function findPerson(id: string): Promise<PersonDetail | null> {
  return db().account.findUnique({ where: { id }, select: detailFields });
}

/** Reads the account. Joining or leaving a company then waits until the caller's transaction ends. */
export async function lockPerson(id: string): Promise<PersonDetail> {
  await lockRow("accounts", id);
  return found(await findPerson(id));
}
