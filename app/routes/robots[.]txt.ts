import { securityHeaders } from "~/http/security-headers.server";
import { absoluteUrl } from "~/platform/settings.server";

/** These are forms, or need a sign-in or a token, so a crawler would find nothing there. */
const closedPaths = [
  "/account",
  "/admin",
  "/auth/",
  "/claims/",
  "/dashboard",
  "/notifications",
  "/report/",
  "/job/*/apply",
  "/job/*/save",
  "/company/*/follow$",
  "/company/*/claim$",
];

export function loader(): Response {
  const lines = [
    "User-agent: *",
    ...closedPaths.map((path) => `Disallow: ${path}`),
    "",
    `Sitemap: ${absoluteUrl("/sitemap.xml")}`,
  ];
  return new Response(`${lines.join("\n")}\n`, {
    headers: {
      ...securityHeaders(),
      "Content-Type": "text/plain; charset=utf-8",
      "Cache-Control": "public, max-age=3600",
    },
  });
}
