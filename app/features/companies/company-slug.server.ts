import { firstFreeSlug, slugify } from "~/lib/text/slug";
import { db, lockByName } from "~/platform/db.server";

/** A slug for this name that no other company has ever had. Call it inside a transaction. */
export async function freeSlug(name: string, companyId?: string): Promise<string> {
  const base = slugify(name, "company");
  await lockByName("company-slugs");
  const taken = await db().companySlug.findMany({
    where: { slug: { startsWith: base }, companyId: { not: companyId } },
    select: { slug: true },
  });
  return firstFreeSlug(base, new Set(taken.map(({ slug }) => slug)));
}

/** As `freeSlug`, for many new companies in one query. */
export async function freeSlugs(names: string[]): Promise<string[]> {
  await lockByName("company-slugs");
  const used = await db().companySlug.findMany({ select: { slug: true } });
  const taken = new Set(used.map(({ slug }) => slug));
  return names.map((name) => {
    const slug = firstFreeSlug(slugify(name, "company"), taken);
    taken.add(slug);
    return slug;
  });
}

/** Reserves the slug for a company's new name. Its old slugs stay its own, and redirect. */
export async function takeSlug(companyId: string, name: string): Promise<string> {
  const slug = await freeSlug(name, companyId);
  await db().companySlug.createMany({ data: { slug, companyId }, skipDuplicates: true });
  return slug;
}
