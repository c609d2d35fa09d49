import type { Editor } from "../company";
import { lockProfile } from "../profile/find-profile.server";
import { found, Refusal } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";

export const unowned = { members: { none: { role: "owner" } } } satisfies Prisma.CompanyWhereInput;

/** Selects the company of a job or story. Its `members` are its owner, or nobody. */
export const companySummary = {
  select: {
    id: true,
    name: true,
    isPublic: true,
    members: { where: { role: "owner" }, select: { role: true } },
  },
} satisfies Prisma.CompanyDefaultArgs;

export function ownerOf(company: Prisma.CompanyWhereInput): Prisma.AccountWhereInput {
  return { membership: { role: "owner", company } };
}

export function findOwner(companyId: string): Promise<{ id: string; email: string } | null> {
  return db().account.findFirst({
    where: ownerOf({ id: companyId }),
    select: { id: true, email: true },
  });
}

/**
 * An admin speaks for a company only until it has an owner. That is checked on saving, not on
 * showing a form, so a claim approved meanwhile loses nobody's typing. Call it inside a transaction.
 */
export async function standIn(adminId: string, companyId: string): Promise<Editor> {
  found(await lockProfile(companyId));
  if (await findOwner(companyId)) {
    throw new Refusal("This company has an owner, so only its own team can do that.", {
      status: 409,
    });
  }
  return { id: adminId, companyId };
}
