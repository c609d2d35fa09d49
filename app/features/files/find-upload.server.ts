import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { db } from "~/platform/db.server";
import { type FileUse, uploadFields } from "./file";

/** A form may name a file that was sent earlier, but only one that the same person sent. */
export function findOwnUpload(
  uploaderId: string,
  id: string,
  use: FileUse,
): Promise<UploadedFile | null> {
  return db().storedFile.findFirst({ where: { id, uploaderId, use }, ...uploadFields });
}
