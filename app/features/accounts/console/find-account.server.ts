import { found } from "~/lib/errors";
import { db, lockRow, type Prisma } from "~/platform/db.server";
import { accountRowFields } from "./account-list.server";

const detailFields = {
  ...accountRowFields,
  displayName: true,
  _count: { select: { applications: true } },
} satisfies Prisma.AccountSelect;

export type AccountDetail = Prisma.AccountGetPayload<{ select: typeof detailFields }>;

export function findAccount(id: string): Promise<AccountDetail | null> {
  return db().account.findUnique({ where: { id }, select: detailFields });
}

/** Reads the account. Joining or leaving a company then waits until the caller's transaction ends. */
export async function lockAccount(id: string): Promise<AccountDetail> {
  await lockRow("accounts", id);
  return found(await findAccount(id));
}
