import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportReport, readPeriod } from "~/features/figures/funder-report.server";
import { downloadCsv } from "~/http/download.server";
import { requireAdmin } from "~/http/guards.server";
import { errorPage } from "~/http/responses.server";
import { queryOf } from "~/lib/href";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const admin = await requireAdmin(args);
  const { problem, ...period } = readPeriod(queryOf(args.request), new Date());
  if (problem) throw errorPage(400, { title: problem, backTo: "/admin/figures" });
  return downloadCsv(args.request, "report", await exportReport(admin.id, period));
}
