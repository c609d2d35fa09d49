import { createRouteHandler, createUploadthing, UploadThingError } from "uploadthing/server";
import { directUploadTicket, expectDirectUploads } from "~/features/files/direct-upload.server";
import { queryOf } from "~/lib/href";
import { withinLimit } from "~/platform/rate-limit.server";
import { absoluteUrl } from "~/platform/settings.server";
import { uploadLimit } from "./form/uploads.server";
import { errorPage } from "./responses.server";

const longestMessageBytes = 16 * 1024;
const timeoutMs = 15_000;

/** The library would hold a body of any size in memory before it checked the signature. */
async function withBoundedBody({ url, method, headers, body }: Request): Promise<Request> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    // Leaving the loop early would drop the connection before it had an answer.
    if (size <= longestMessageBytes) chunks.push(chunk);
  }
  if (size > longestMessageBytes) throw errorPage(413, { title: "That was too much to send" });
  return new Request(url, { method, headers, body: Buffer.concat(chunks).toString() });
}

/**
 * Both halves of UploadThing's protocol: a browser asks where to send a picture, and later
 * UploadThing reports, with a signature, that it has arrived.
 */
export async function answerUploadThing(
  request: Request,
  token: string,
  uploaderId: string | undefined,
): Promise<Response> {
  const image = createUploadthing()({
    image: { maxFileSize: "16MB", acl: "private", contentDisposition: "attachment" },
  })
    .middleware(async () => {
      if (uploaderId && (await withinLimit(uploadLimit, uploaderId))) return { uploaderId };
      throw new UploadThingError({ code: "FORBIDDEN", message: "You cannot upload just now." });
    })
    .onUploadComplete(({ metadata, file }) => ({
      ticket: directUploadTicket(metadata.uploaderId, file.key),
    }));

  const answer = createRouteHandler({
    router: { image },
    config: {
      token,
      callbackUrl: absoluteUrl("/api/uploadthing"),
      // Its own log lines hold signed URLs.
      logLevel: "None",
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(timeoutMs) }),
    },
  });
  const response = await answer(await withBoundedBody(request));
  if (response.ok && queryOf(request).has("actionType")) {
    const places = (await response.clone().json()) as { key: string }[];
    await expectDirectUploads(places.map(({ key }) => key));
  }
  return response;
}
