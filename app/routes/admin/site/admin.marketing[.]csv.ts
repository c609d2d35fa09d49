import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportMarketingList } from "~/features/accounts/console/marketing-list.server";
import { downloadCsv } from "~/http/download.server";
import { requireAdmin } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadCsv(args.request, "marketing", exportMarketingList((await requireAdmin(args)).id));
}
