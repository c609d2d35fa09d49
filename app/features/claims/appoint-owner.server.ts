import { closeOpenClaims } from "./decide-claim.server";
import { obstacleToJoining } from "~/features/companies/team/team";
import { transferOwnership } from "~/features/companies/team/transfer-ownership.server";
import { UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { findOwner } from "~/features/companies/team/ownership.server";

/** Gives a company to the account with this address, as when its owner has left without handing over. */
export function appointOwner(
  adminId: string,
  companyId: string,
  email: string,
  now: Date,
): Promise<void> {
  const refuse = (message: string): UserError => new UserError(message, { field: "email" });
  return transaction(async () => {
    const heir = await db().account.findUnique({
      where: { email },
      include: { membership: { where: { companyId: { not: companyId } } } },
    });
    if (!heir) throw refuse("No account has that address. Ask them to sign up first.");
    if (heir.suspendedAt) throw refuse("That account is suspended.");
    if (heir.id === (await findOwner(companyId))?.id) throw refuse("They are the owner already.");
    const obstacle = obstacleToJoining(heir);
    if (obstacle) throw refuse(obstacle);

    await transferOwnership({ id: adminId, companyId }, heir.id);
    await closeOpenClaims(adminId, companyId, heir.id, now);
  });
}
