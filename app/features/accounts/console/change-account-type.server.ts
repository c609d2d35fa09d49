import { type AccountType, isChild } from "../account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { Conflict } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { lockAccount } from "./find-account.server";

export function changeAccountType(
  adminId: string,
  id: string,
  accountType: AccountType,
): Promise<void> {
  return transaction(async () => {
    const person = await lockAccount(id);
    if (person.accountType === accountType) return;
    if (person.membership) {
      throw new Conflict(
        `They belong to ${person.membership.company.name}, so they need a business account until they leave it.`,
      );
    }
    if (accountType === "business" && isChild(person)) {
      throw new Conflict("Only somebody of 18 or over can have a business account.");
    }
    await db().account.update({ where: { id }, data: { accountType } });
    await recordActivity(adminId, "account.type_changed", id, { accountType });
  });
}
