import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportFigures } from "~/features/figures/monthly-figures.server";
import { yearTo } from "~/features/figures/months";
import { downloadCsv } from "~/http/download.server";
import { requireAdmin } from "~/http/guards.server";
import { queryOf } from "~/lib/href";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const admin = await requireAdmin(args);
  const months = yearTo(queryOf(args.request).get("to"), new Date());
  return downloadCsv(args.request, "figures", await exportFigures(admin.id, months));
}
