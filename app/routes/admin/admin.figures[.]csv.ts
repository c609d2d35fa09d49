import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportFigures } from "~/features/figures/monthly-figures.server";
import { yearTo } from "~/features/figures/months";
import { downloadCsv } from "~/http/download.server";
import { requireAdmin } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const admin = await requireAdmin(args);
  const months = yearTo(new URL(args.request.url).searchParams.get("to"), new Date());
  return downloadCsv(args.request, "figures", await exportFigures(admin.id, months));
}
