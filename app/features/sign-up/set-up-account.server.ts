import { isChild, type AccountType, type Actor } from "~/features/accounts/account";
import { changeAccount } from "~/features/accounts/change-account.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { changeOwnAge } from "~/features/applications/guardians/change-age.server";
import { registerCompany } from "~/features/companies/create-company.server";
import { Conflict, Forbidden } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import type { SignUp } from "./sign-up";

/** Fills in an account that was made through /login, or changes the type of one with no company. */
export function setUpAccount(
  actor: Actor,
  accountType: AccountType,
  { company, ageBand, ...person }: SignUp,
): Promise<void> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    if (await db().membership.count({ where: { accountId: actor.id } })) {
      throw new Conflict("This account already belongs to a company.");
    }
    if (accountType === "business" && isChild(actor)) {
      throw new Forbidden("You must be 18 or over to have a company account.");
    }

    await changeAccount(actor.id, { ...person, accountType });
    await changeOwnAge(actor.id, ageBand, new Date());
    await recordActivity(actor.id, "account.set_up", actor.id, { accountType });
    if (company) await registerCompany(actor.id, company);
  });
}
