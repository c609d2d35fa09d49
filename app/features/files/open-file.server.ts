import type { Readable } from "node:stream";
import { found } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { storage } from "~/platform/storage/storage.server";
import type { StorageKeys } from "./file";

export interface OpenFile {
  name: string;
  contentType: string;
  /** Of a document, or of an image's widest copy. */
  size: number;
  stream: Readable;
}

/** A document, or one width of an image (the widest by default). The caller checks permission. */
export async function openFile(id: string, width?: number): Promise<OpenFile> {
  const file = found(await db().storedFile.findUnique({ where: { id } }));
  const { name, contentType, size } = file;
  const key = found((file.keys as StorageKeys)[width ?? file.width ?? "original"]);
  return { name, contentType, size, stream: await (await storage()).open(key) };
}

/** One width of an image, not yet opened. The caller checks permission. */
export async function findImage(
  id: string,
  width: number,
): Promise<{ uploaderId: string | null; open(): Promise<Readable> } | null> {
  const image = await db().storedFile.findUnique({ where: { id } });
  const key = (image?.keys as StorageKeys | undefined)?.[width];
  return image && key
    ? { uploaderId: image.uploaderId, open: async () => (await storage()).open(key) }
    : null;
}
