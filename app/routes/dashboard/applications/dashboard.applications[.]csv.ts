import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportReceived } from "~/features/applications/deciding/export-received.server";
import { parseReceivedFilter } from "~/features/applications/deciding/list-received.server";
import { downloadCsv } from "~/http/download.server";
import { requireMember } from "~/http/guards.server";
import { queryOf } from "~/lib/href";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const member = await requireMember(args);
  const filter = parseReceivedFilter(queryOf(args.request));
  return downloadCsv(args.request, "applications", await exportReceived(member, filter));
}
