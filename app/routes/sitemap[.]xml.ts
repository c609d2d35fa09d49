import { sitemapXml } from "~/features/sitemap/sitemap.server";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader(): Promise<Response> {
  return new Response(await sitemapXml(new Date()), {
    headers: {
      ...securityHeaders(),
      "Content-Type": "application/xml; charset=utf-8",
      "Cache-Control": "public, max-age=3600",
    },
  });
}
