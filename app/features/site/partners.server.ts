import { removeUnusedFiles } from "~/features/files/remove-files.server";
import type { Prisma } from "~/generated/prisma/client";
import { UserError } from "~/lib/errors";
import { db, lockByName } from "~/platform/db.server";
import { readSite, type Partner } from "./site-state.server";

const mostPartners = 12;

export async function listPartners(): Promise<Partner[]> {
  return (await readSite()).partners;
}

export async function addPartner(data: Prisma.PartnerCreateManyInput): Promise<void> {
  await lockByName("partners");
  if ((await db().partner.count()) >= mostPartners)
    throw new UserError(`There is room for ${mostPartners} partners.`);
  await db().partner.createMany({ data });
}

export async function removePartner(id: string): Promise<void> {
  const partner = await db().partner.findUnique({ where: { id } });
  await db().partner.deleteMany({ where: { id } });
  await removeUnusedFiles([partner?.logoId]);
}
