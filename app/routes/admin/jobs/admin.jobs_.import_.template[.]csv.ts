import type { LoaderFunctionArgs } from "@remix-run/node";
import { jobTemplate } from "~/features/sources/spreadsheet/job-columns";
import { downloadCsv } from "~/http/download.server";
import { requireAdmin } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  return downloadCsv(args.request, "jobs-template", [jobTemplate]);
}
