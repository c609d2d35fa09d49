import type { LoaderFunctionArgs } from "@remix-run/node";
import { searchCompaniesNear } from "~/features/map/companies-near.server";
import { listPins } from "~/features/map/list-pins.server";
import { parseMapQuery } from "~/features/map/map-query";
import { publicFile } from "~/http/public-file.server";
import { queryOf } from "~/lib/href";

export async function loader({ request }: LoaderFunctionArgs): Promise<Response> {
  const { ids } = await searchCompaniesNear(parseMapQuery(queryOf(request)));
  const pins = (await listPins(ids)).map(({ slug, name, latitude, longitude }) => ({
    slug,
    name,
    latitude,
    longitude,
  }));
  return publicFile(JSON.stringify(pins), "application/json", "no-cache");
}
