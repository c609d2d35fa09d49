import { publicCompany } from "~/features/companies/visibility.server";
import { openJob } from "~/features/jobs/visibility.server";
import { publicStory } from "~/features/stories/visibility.server";
import { db } from "~/platform/db.server";
import { absoluteUrl } from "~/platform/settings.server";

const fixedPaths = [
  "/",
  "/makers-map",
  "/careers",
  "/news",
  "/for-makers",
  "/about",
  "/contact",
  "/terms",
  "/privacy",
  "/cookies",
  "/credits",
];

/** A sitemap may hold 50,000 addresses. Past that, the pages changed longest ago are left out. */
const mostRecent = { orderBy: { updatedAt: "desc" }, take: 16_000 } as const;

function entry(path: string, updatedAt?: Date): string {
  const address = encodeURI(absoluteUrl(path)).replaceAll("&", "&amp;");
  const changed = updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : "";
  return `<url><loc>${address}</loc>${changed}</url>`;
}

export async function sitemapXml(now: Date): Promise<string> {
  const bySlug = { select: { slug: true, updatedAt: true }, ...mostRecent } as const;
  const [companies, jobs, stories] = await Promise.all([
    db().company.findMany({ where: publicCompany, ...bySlug }),
    db().job.findMany({
      where: openJob(now),
      select: { id: true, updatedAt: true },
      ...mostRecent,
    }),
    db().story.findMany({ where: publicStory(now), ...bySlug }),
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...fixedPaths.map((path) => entry(path)),
    ...companies.map(({ slug, updatedAt }) => entry(`/company/${slug}`, updatedAt)),
    ...jobs.map(({ id, updatedAt }) => entry(`/job/${id}`, updatedAt)),
    ...stories.map(({ slug, updatedAt }) => entry(`/news/${slug}`, updatedAt)),
    "</urlset>\n",
  ].join("\n");
}
