import { imageFields } from "~/features/files/image-fields";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { Refusal } from "~/lib/errors";
import { db, lockByName, type Prisma } from "~/platform/db.server";

const partnerFields = { id: true, name: true, website: true, logo: imageFields } as const;

export type Partner = Prisma.PartnerGetPayload<{ select: typeof partnerFields }>;

const mostPartners = 12;

export function listPartners(): Promise<Partner[]> {
  return db().partner.findMany({
    select: partnerFields,
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
}

export async function addPartner(data: {
  name: string;
  website: string | null;
  logoId: string;
}): Promise<void> {
  await lockByName("partners");
  if ((await db().partner.count()) >= mostPartners)
    throw new Refusal(`There is room for ${mostPartners} partners.`);
  await db().partner.createMany({ data });
}

export async function removePartner(id: string): Promise<void> {
  const partner = await db().partner.findUnique({ where: { id } });
  await db().partner.deleteMany({ where: { id } });
  await removeUnusedFiles([partner?.logoId]);
}
