import type { Readable } from "node:stream";
import { db } from "~/platform/db.server";
import { storage } from "~/platform/storage/storage.server";
import type { StorageKeys } from "./file";

type FindViewer = () => Promise<{ id: string; isAdmin: boolean } | null | undefined>;

/**
 * One width of an image. Anybody may see a company's or a story's, but a person's photo is for them
 * and admins alone. The viewer is looked up only then, so other answers are the same for everybody.
 */
export async function openImage(
  id: string,
  width: number,
  findViewer: FindViewer,
): Promise<{ isPublic: boolean; stream: Readable } | null> {
  const image = await db().storedFile.findUnique({
    where: { id, use: { notIn: ["cv", "spreadsheet"] } },
    select: { use: true, uploaderId: true, keys: true },
  });
  const key = (image?.keys as StorageKeys | undefined)?.[width];
  if (!image || !key) return null;

  const isPublic = image.use !== "photo";
  if (!isPublic) {
    const viewer = await findViewer();
    if (!viewer || (viewer.id !== image.uploaderId && !viewer.isAdmin)) return null;
  }
  return { isPublic, stream: await (await storage()).open(key) };
}
