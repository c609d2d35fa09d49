import { Readable } from "node:stream";
import { request } from "undici";

interface Upload {
  field: string;
  name: string;
  bytes: Buffer;
}

/** Sends a form with a file, and gives where it leads. */
export async function upload(
  url: string,
  cookie: string,
  fields: Record<string, string>,
  { field, name, bytes }: Upload,
): Promise<string> {
  const part = (about: string): string =>
    `--cut\r\nContent-Disposition: form-data; ${about}\r\n\r\n`;
  const text = Object.entries(fields).map(([key, value]) => `${part(`name="${key}"`)}${value}\r\n`);
  const pieces = [...text, part(`name="${field}"; filename="${name}"`), bytes, "\r\n--cut--\r\n"];
  const headers = { cookie, "content-type": "multipart/form-data; boundary=cut" };
  const answer = await request(url, { method: "POST", headers, body: Readable.from(pieces) });
  await answer.body.dump();
  if (answer.statusCode !== 303)
    throw new Error(`An upload was answered with ${answer.statusCode}`);
  return String(answer.headers.location);
}

const cv = { field: "cv", name: "cv.pdf", bytes: Buffer.alloc(10_000_000, "%PDF-1.7\n") };

/** Saving a draft again replaces its CV, so the disk does not fill. */
export async function saveDraft(url: string, cookie: string): Promise<void> {
  const next = await upload(url, cookie, { _form: "draft" }, cv);
  if (next !== "/account/applications") throw new Error(`An upload led to ${next}`);
}
