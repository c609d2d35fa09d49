import { suspending } from "~/features/accounts/change-account.server";
import { imageFields } from "~/features/files/image-fields";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { found } from "~/lib/errors";
import { href } from "~/lib/href";
import { db } from "~/platform/db.server";
import { findProfile } from "./profile/find-profile.server";
import { publisher, type PublishedKind } from "./published-kind";
import { publicCompany } from "./visibility.server";

export const companyKind: PublishedKind = {
  plural: "Companies",
  consolePath: (id) => href("/admin/companies/:id", id),

  async find({ ids, companyId, word, pictureId, only }, range) {
    const companies = await db().company.findMany({
      where: {
        id: { in: ids, equals: companyId },
        folded: word?.folded,
        ...(pictureId && { OR: [{ logoId: pictureId }, { heroId: pictureId }] }),
        ...(only && publicCompany),
      },
      orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
      ...range,
      select: { ...publisher.select, slug: true, updatedAt: true },
    });
    return companies.map(({ slug, updatedAt, ...company }) => ({
      id: company.id,
      title: company.name,
      path: href("/company/:slug", slug),
      updatedAt,
      company,
    }));
  },

  async copy(id) {
    const company = await db().company.findUniqueOrThrow({
      where: { id },
      include: { logo: imageFields, hero: imageFields },
    });
    return {
      pictures: [company.logo, company.hero],
      content: {
        Tagline: company.tagline,
        About: company.description,
        Skills: company.skills,
        Contact: [company.website, company.email, company.phone],
        Address: [company.address, company.town, company.postcode],
      },
    };
  },

  setSuspended: async (id, at) => (await db().company.updateMany(suspending(id, at))).count > 0,

  // Its row stays, so that its slugs are never given to anybody else.
  async withdraw(id, now) {
    const { logoId, heroId } = found(await findProfile(id));
    await db().company.update({
      where: { id },
      data: { deletedAt: now, logoId: null, heroId: null, flag: null, version: { increment: 1 } },
    });
    await db().suspension.deleteMany({ where: { companyId: id } });
    await removeUnusedFiles([logoId, heroId]);
  },
};
