import { Readable } from "node:stream";
import type { Actor } from "~/features/accounts/account";
import { findImage } from "~/features/files/open-file.server";
import { db } from "~/platform/db.server";
import { findPublished } from "./kinds.server";

/**
 * One width of a picture. Anybody may see one that is on a public page. The rest are for whoever
 * uploaded them, their company's team and admins. Only then is the viewer looked up.
 */
export async function openPicture(
  pictureId: string,
  width: number,
  findViewer: () => Promise<Actor | null>,
  now: Date,
): Promise<{ isPublic: boolean; stream: Readable } | null> {
  const image = await findImage(pictureId, width);
  if (!image) return null;

  const isPublic =
    (await findPublished({ pictureId, only: { state: "public", now } }, 1)).length > 0 ||
    (await db().partner.count({ where: { logoId: pictureId } })) > 0;
  if (!isPublic && !(await maySee(await findViewer(), pictureId, image.uploaderId))) return null;
  return { isPublic, stream: await image.open() };
}

async function maySee(
  viewer: Actor | null,
  pictureId: string,
  uploaderId: string | null,
): Promise<boolean> {
  if (!viewer) return false;
  if (viewer.isAdmin || viewer.id === uploaderId) return true;
  const companyId = viewer.membership?.companyId;
  return companyId !== undefined && (await findPublished({ pictureId, companyId }, 1)).length > 0;
}
