import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportEvidence } from "~/features/encounters/evidence/pupil-records.server";
import { downloadCsv } from "~/http/download.server";
import { requireStaff } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return downloadCsv(args.request, "evidence", await exportEvidence(await requireStaff(args)));
}
