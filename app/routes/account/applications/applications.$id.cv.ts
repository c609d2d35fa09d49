import type { LoaderFunctionArgs } from "@remix-run/node";
import { openCv } from "~/features/applications/cvs.server";
import { download } from "~/http/download.server";
import { requireActor } from "~/http/guards.server";
import { orNotFound } from "~/http/responses.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const actor = await requireActor(args);
  return download(args.request, orNotFound(await openCv(actor, args.params.id ?? "")));
}
