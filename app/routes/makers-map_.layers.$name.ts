import type { LoaderFunctionArgs } from "@remix-run/node";
import { readLayer } from "~/features/map/map-source.server";
import { orNotFound } from "~/http/responses.server";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader({ params }: LoaderFunctionArgs): Promise<Response> {
  return new Response(orNotFound(await readLayer(params.name)), {
    headers: {
      ...securityHeaders(),
      "Content-Type": "application/geo+json",
      "Cache-Control": "public, max-age=3600",
    },
  });
}
