import { Forbidden, found } from "~/lib/errors";
import { db } from "~/platform/db.server";
import type { Editor } from "../company";
import { lockProfile, type Profile } from "../profile/find-profile.server";

/** Locks the company for a change that only its owner may make, and checks that they still are. */
export async function lockAsOwner({ id, companyId }: Editor): Promise<Profile> {
  const company = found(await lockProfile(companyId));
  const owns = await db().membership.count({ where: { accountId: id, companyId, role: "owner" } });
  if (!owns) throw new Forbidden("Only the company's owner can do this.");
  return company;
}
