import { Readable } from "node:stream";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { downloadCv } from "~/features/cv/cv-file.server";
import { documentTypes } from "~/features/files/file";
import { download } from "~/http/download.server";
import { requireActor } from "~/http/guards.server";
import { goTo } from "~/http/responses.server";
import { UserError } from "~/lib/errors";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const actor = await requireActor(args);
  try {
    const { name, bytes } = await downloadCv(actor);
    const stream = Readable.from([bytes]);
    return download(args.request, {
      name,
      contentType: documentTypes.pdf,
      size: bytes.length,
      stream,
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const title = "We could not make your CV";
    return goTo({ to: "/account/cv", notice: { kind: "error", title, text: error.message } });
  }
}
