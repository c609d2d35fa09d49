import type { LoaderFunctionArgs } from "@remix-run/node";
import { searchCompaniesNear } from "~/features/map/companies-near.server";
import { listPins } from "~/features/map/list-pins.server";
import { parseMapQuery, suitedTo } from "~/features/map/map-query";
import { findActor } from "~/http/guards.server";
import { publicFile } from "~/http/public-file.server";
import { queryOf } from "~/lib/href";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const actor = await findActor(args);
  const query = suitedTo(parseMapQuery(queryOf(args.request)), actor?.ageBand);
  const { ids } = await searchCompaniesNear(query);
  const pins = (await listPins(ids)).map(({ slug, name, latitude, longitude }) => ({
    slug,
    name,
    latitude,
    longitude,
  }));
  return publicFile(
    JSON.stringify(pins),
    "application/json",
    actor ? "private, no-cache" : "no-cache",
  );
}
