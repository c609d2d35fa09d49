import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportFollowed } from "~/features/placements/list-placements.server";
import { downloadCsv } from "~/http/download.server";
import { requireActor } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadCsv(
    args.request,
    "placements",
    await exportFollowed(await requireActor(args), new Date()),
  );
}
