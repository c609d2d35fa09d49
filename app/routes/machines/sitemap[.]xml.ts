import { sitemapXml } from "~/features/feeds/sitemap.server";
import { wholeFeedLoader } from "~/http/feed.server";

export const loader = wholeFeedLoader("sitemap", sitemapXml);
