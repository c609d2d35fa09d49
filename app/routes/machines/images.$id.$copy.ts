import type { LoaderFunctionArgs } from "@remix-run/node";
import { openPicture } from "~/features/published/open-picture.server";
import { bodyOf } from "~/http/download.server";
import { findActor } from "~/http/guards.server";
import { securityHeaders } from "~/http/security-headers.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { id = "", copy = "" } = args.params;
  const width = /^([1-9]\d*)\.webp$/.exec(copy)?.[1];
  const image = width && (await openPicture(id, Number(width), () => findActor(args), new Date()));
  if (!image) {
    const headers = { ...securityHeaders(), "Cache-Control": "no-store" };
    return new Response("Not found", { status: 404, headers });
  }

  return new Response(bodyOf(args.request, image.stream), {
    headers: {
      ...securityHeaders(),
      "Content-Type": "image/webp",
      // An image never changes: its replacement has another id.
      "Cache-Control": image.isPublic ? "public, max-age=31536000, immutable" : "private, no-store",
    },
  });
}
