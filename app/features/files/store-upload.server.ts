import { readFile } from "node:fs/promises";
import pLimit, { type LimitFunction } from "p-limit";
import { UserError } from "~/lib/errors";
import { singleton } from "~/lib/singleton";
import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { db } from "~/platform/db.server";
import { log } from "~/platform/log.server";
import { storage } from "~/platform/storage/storage.server";
import { encodeImage } from "./encode-image.server";
import {
  documentTypes,
  type FileUse,
  type ImageUse,
  maxFileBytes,
  type StorageKeys,
  tooLargeMessage,
  uploadFields,
} from "./file";
import { safeFileName } from "./file-name";
import { identifyDocument } from "./identify-document.server";
import type { StagedFile } from "./staging.server";
import { expectRecord } from "./stranded-bytes.server";

interface CheckedFile extends Omit<UploadedFile, "id"> {
  copies: Map<string | number, Buffer>;
  forPupil?: boolean;
}

/** A file is in memory only while it has a turn, however many arrive at once. */
const turnFor = (use: FileUse): LimitFunction =>
  singleton(use === "cv" ? "storing-documents" : "storing-images", () => pLimit(2));

/**
 * Checks a staged file and stores it, or throws a UserError that says what to do. It is slow, so it
 * comes before the transaction that attaches the file. A file that is never attached is purged.
 */
export async function storeUpload(
  staged: StagedFile,
  use: FileUse,
  uploaderId: string | null,
): Promise<UploadedFile> {
  if (staged.tooLarge) throw tooLarge(use);
  return turnFor(use)(async () =>
    save(await check(staged.name, await readFile(staged.path), use), use, uploaderId),
  );
}

/** As `storeUpload`, for a file that the site has made itself. */
export function storeBytes(
  { name, bytes, forPupil }: { name: string; bytes: Uint8Array; forPupil?: boolean },
  use: FileUse,
  uploaderId: string | null,
): Promise<UploadedFile> {
  return turnFor(use)(async () =>
    save({ ...(await check(name, Buffer.from(bytes), use)), forPupil }, use, uploaderId),
  );
}

function tooLarge(use: FileUse): UserError {
  return new UserError(tooLargeMessage(use), { status: 413 });
}

async function check(name: string, bytes: Buffer, use: FileUse): Promise<CheckedFile> {
  if (bytes.length > maxFileBytes(use)) throw tooLarge(use);
  if (use === "cv") return checkCv(name, bytes);
  if (use !== "spreadsheet") return checkImage(name, bytes, use);
  // The import reads it and says what is wrong. It is then removed, and is never served.
  const extension = bytes.toString("latin1", 0, 2) === "PK" ? "xlsx" : "csv";
  return asDocument(safeFileName(name, extension, "List"), "application/octet-stream", bytes);
}

function asDocument(name: string, contentType: string, bytes: Buffer): CheckedFile {
  const copies = new Map([["original", bytes]]);
  return { name, contentType, size: bytes.length, width: null, height: null, copies };
}

async function checkCv(name: string, bytes: Buffer): Promise<CheckedFile> {
  const extension = await identifyDocument(bytes);
  if (!extension || extension === "damaged") {
    throw new UserError("Invalid file type: Please upload a PDF or Word document.");
  }
  if (extension === "locked") {
    throw new UserError(
      "That file needs a password, so the employer could not open it. Save a copy with no password, and upload that.",
    );
  }
  return asDocument(safeFileName(name, extension, "CV"), documentTypes[extension], bytes);
}

async function checkImage(name: string, bytes: Buffer, use: ImageUse): Promise<CheckedFile> {
  const image = await encodeImage(bytes, use);
  return {
    ...image,
    name: safeFileName(name, "webp", use),
    contentType: "image/webp",
    size: image.copies.get(image.width)?.length ?? 0,
  };
}

/** The bytes go first, so that a row never points at nothing. */
async function save(
  { copies, ...file }: CheckedFile,
  use: FileUse,
  uploaderId: string | null,
): Promise<UploadedFile> {
  const files = await storage();
  const keys: StorageKeys = {};
  try {
    for (const [copy, bytes] of copies) {
      keys[copy] = await files.put(bytes, (key) => expectRecord({ copy: String(copy), key }));
    }
    return await db().storedFile.create({
      data: { ...file, use, uploaderId, keys, createdAt: new Date() },
      ...uploadFields,
    });
  } catch (error) {
    await files.remove(Object.values(keys)).catch((removal: unknown) => {
      log.warn({ err: removal }, "part of a failed upload is left for the queue to erase");
    });
    throw error;
  }
}
