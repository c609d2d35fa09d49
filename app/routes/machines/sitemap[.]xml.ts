import { sitemapXml } from "~/features/feeds/sitemap.server";
import { publicFile } from "~/http/public-file.server";

export async function loader(): Promise<Response> {
  return publicFile(await sitemapXml(new Date()), "application/xml; charset=utf-8");
}
