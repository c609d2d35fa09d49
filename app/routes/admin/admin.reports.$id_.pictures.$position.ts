import type { LoaderFunctionArgs } from "@remix-run/node";
import { findReportPicture } from "~/features/reports/report-pictures.server";
import { requireAdmin } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  await requireAdmin(args);
  const { id = "", position = "" } = args.params;
  return new Response(orNotFound(await findReportPicture(id, position)), {
    headers: {
      ...securityHeaders(),
      "Content-Type": "image/webp",
      "Cache-Control": "private, no-store",
    },
  });
}
