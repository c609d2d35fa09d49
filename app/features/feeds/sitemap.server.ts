import XmlBuilder from "fast-xml-builder";
import { findPublished, publishedTypes } from "~/features/published/kinds.server";
import type { Href } from "~/lib/href";
import { absoluteUrl } from "~/platform/settings.server";

const fixedPaths: Href[] = [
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
const mostOfEachKind = Math.floor(49_000 / publishedTypes.length);

export async function sitemapXml(now: Date): Promise<string> {
  const published = await findPublished({ only: { state: "current", now } }, mostOfEachKind);
  return new XmlBuilder({ ignoreAttributes: false }).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    urlset: {
      "@_xmlns": "http://www.sitemaps.org/schemas/sitemap/0.9",
      url: [
        ...fixedPaths.map((path) => ({ loc: absoluteUrl(path) })),
        ...published.map(({ path, updatedAt }) => ({
          loc: absoluteUrl(path),
          lastmod: updatedAt.toISOString(),
        })),
      ],
    },
  });
}
