import type { LoaderFunctionArgs } from "@remix-run/node";
import { Readable } from "node:stream";
import { exportSchool } from "~/features/privacy/school-records.server";
import { download } from "~/http/download.server";
import { requireStaff } from "~/http/guards.server";
import { londonDay } from "~/lib/dates";

export async function loader(args: LoaderFunctionArgs) {
  const records = await exportSchool(await requireStaff(args));
  return download(args.request, {
    name: `school-data-${londonDay(new Date())}.json`,
    contentType: "application/json; charset=utf-8",
    stream: Readable.from([Buffer.from(records)]),
  });
}
