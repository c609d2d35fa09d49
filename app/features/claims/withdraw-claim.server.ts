import type { Actor } from "~/features/accounts/account";
import { Conflict, found } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { closeClaim } from "./close-claim.server";
import { findOwnClaim } from "./own-claims.server";

export function withdrawClaim(actor: Actor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    found(await findOwnClaim(actor, id));
    if (!(await closeClaim(actor.id, id, { status: "withdrawn" }, now))) {
      throw new Conflict("This claim is no longer pending.");
    }
  });
}
