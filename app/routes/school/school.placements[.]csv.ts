import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportBoard } from "~/features/board/export-board.server";
import { downloadCsv } from "~/http/download.server";
import { requireStaff } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const rows = await exportBoard(await requireStaff(args), new Date());
  return downloadCsv(args.request, "placements", rows);
}
