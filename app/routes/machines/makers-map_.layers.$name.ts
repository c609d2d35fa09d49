import type { LoaderFunctionArgs } from "@remix-run/node";
import { readLayer } from "~/features/map/map-source.server";
import { publicFile } from "~/http/public-file.server";
import { orNotFound } from "~/http/responses.server";

export async function loader({ params }: LoaderFunctionArgs): Promise<Response> {
  return publicFile(orNotFound(await readLayer(params.name)), "application/geo+json");
}
