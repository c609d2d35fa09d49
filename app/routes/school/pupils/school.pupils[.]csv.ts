import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportRoll } from "~/features/schools/pupils/list-pupils.server";
import { downloadCsv } from "~/http/download.server";
import { requireStaff } from "~/http/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const staff = await requireStaff(args);
  return downloadCsv(args.request, "pupils", await exportRoll(staff, new Date()));
}
