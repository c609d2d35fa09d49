import { recordActivity } from "~/features/activity/record-activity.server";
import { db, transaction } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";
import { freeSlug } from "./company-slug.server";
import { placeCompany } from "./profile/locate-company.server";

export interface NewCompany {
  name: string;
  sector: string | null;
  town: string | null;
  postcode: string | null;
}

async function createCompany(
  actorId: string,
  company: NewCompany,
  review: "pending" | "approved",
): Promise<string> {
  const slug = await freeSlug(company.name);
  const { id } = await db().company.create({
    data: { ...company, slug, review, slugs: { create: { slug } } },
    select: { id: true },
  });
  await placeCompany(id);
  await recordActivity(actorId, "company.created", id);
  return id;
}

/** A company that its owner registers. Its jobs collect children's CVs, so it may need approval. */
export function registerCompany(ownerId: string, company: NewCompany): Promise<string> {
  return transaction(async () => {
    const review = settings().reviewNewCompanies ? "pending" : "approved";
    const companyId = await createCompany(ownerId, company, review);
    await db().membership.create({
      data: { accountId: ownerId, companyId, role: "owner" },
      select: { role: true },
    });
    return companyId;
  });
}

/** A company that an admin adds. It is public at once, for its owner to claim. */
export function createUnownedCompany(adminId: string, company: NewCompany): Promise<string> {
  return transaction(() => createCompany(adminId, company, "approved"));
}
