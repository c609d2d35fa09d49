import type { LoaderFunctionArgs } from "@remix-run/node";
import { exportAccount } from "~/features/privacy/export-account.server";
import { download } from "~/http/download.server";
import { requireActor } from "~/http/guards.server";
import { goTo } from "~/http/responses.server";
import { londonDay } from "~/lib/dates";
import { withinLimit } from "~/platform/rate-limit.server";

const exportLimit = { name: "account-exports", points: 10, seconds: 60 * 60 };

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  if (!(await withinLimit(exportLimit, actor.id))) {
    const text = "You have downloaded your data a lot in the last hour. Try again later.";
    throw goTo({ to: "/account/data", notice: { kind: "error", title: "Please wait", text } });
  }
  const now = new Date();
  return download(args.request, {
    name: `my-data-${londonDay(now)}.zip`,
    contentType: "application/zip",
    stream: await exportAccount(actor.id, now),
  });
}
