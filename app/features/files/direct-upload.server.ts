import { UserError } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { log } from "~/platform/log.server";
import { storage } from "~/platform/storage/storage.server";
import { sign, unsign } from "~/platform/tokens.server";
import { type FileUse, maxFileBytes } from "./file";
import { eraseFiles } from "./remove-files.server";
import { type StagedFile, stageFile } from "./staging.server";

// A picture that a browser sends straight to storage is unchecked, and still has its metadata. It is
// never shown or attached: a form trades its ticket for a staged copy, and the original is erased.

/** Long enough for a form that is sent twice to find the file both times. */
const eraseAfterUseSeconds = 5 * 60;

/** Comes before a browser is told where to send, because word of the arrival may never come. */
export function expectDirectUploads(keys: string[]): Promise<void> {
  return eraseFiles.enqueue({ keys }, retention.unattachedFileHours * 60 * 60);
}

/** The uploader's ticket for a file that has arrived in storage. */
export function directUploadTicket(uploaderId: string, key: string): string {
  return sign(`direct-upload:${uploaderId}`, key);
}

export async function stageDirectUpload(
  uploaderId: string,
  ticket: string,
  use: FileUse,
): Promise<StagedFile> {
  const gone = new UserError("We no longer have that file. Please choose it again.");
  const key = unsign(`direct-upload:${uploaderId}`, ticket);
  if (!key) throw gone;

  const bytes = await (await storage()).open(key).catch((error: unknown) => {
    log.warn({ err: error }, "could not fetch a direct upload");
    throw gone;
  });
  await eraseFiles.enqueue({ keys: [key] }, eraseAfterUseSeconds);
  return stageFile(bytes, { name: use, maxBytes: maxFileBytes(use) });
}
