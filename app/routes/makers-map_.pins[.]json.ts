import type { LoaderFunctionArgs } from "@remix-run/node";
import { searchCompanies } from "~/features/companies/search-companies.server";
import { listPins } from "~/features/map/list-pins.server";
import { parseMapQuery } from "~/features/map/map-query";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const { ids } = await searchCompanies(parseMapQuery(new URL(request.url).searchParams));
  const pins = (await listPins(ids)).map(({ slug, name, latitude, longitude }) => ({
    slug,
    name,
    latitude,
    longitude,
  }));
  return new Response(JSON.stringify(pins), {
    headers: {
      ...securityHeaders(),
      "Content-Type": "application/json",
      "Cache-Control": "no-cache",
    },
  });
}
