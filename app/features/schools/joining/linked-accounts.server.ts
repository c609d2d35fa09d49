import { fullName, personFields } from "~/features/accounts/account";
import { paged, type Page } from "~/lib/paging";
import { hideContacts } from "~/lib/text/hide-contacts";
import { db } from "~/platform/db.server";

export interface LinkedAccount {
  /** The row's. */
  id: string;
  onRoll: string;
  name: string;
  email: string;
}

/** The latest to join come first, so that a mistake is near the top. */
export function listLinkedAccounts(schoolId: string, page: number): Promise<Page<LinkedAccount>> {
  const where = { schoolId, accountId: { not: null } };
  return paged(page, 50, db().pupil.count({ where }), async (range) => {
    const pupils = await db().pupil.findMany({
      where,
      orderBy: [{ agreedAt: "desc" }, { id: "asc" }],
      select: { id: true, firstName: true, lastName: true, account: { select: personFields } },
      ...range,
    });
    return pupils.flatMap(({ id, account, ...row }) =>
      account
        ? { id, onRoll: fullName(row), name: hideContacts(fullName(account)), email: account.email }
        : [],
    );
  });
}
