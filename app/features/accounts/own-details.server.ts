import { recordActivity } from "~/features/activity/record-activity.server";
import { imageFields } from "~/features/files/image-fields";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import type { ImageRef } from "~/lib/image";
import { db, lockRow, transaction } from "~/platform/db.server";
import type { Actor } from "./account";
import type { OwnDetails } from "./own-details-form";

export async function findPhoto(accountId: string): Promise<ImageRef | null> {
  const account = await db().account.findUnique({
    where: { id: accountId },
    select: { photo: imageFields },
  });
  return account?.photo ?? null;
}

export function saveOwnDetails(
  { id }: Actor,
  input: Omit<OwnDetails, "ageBand" | "ageBandShown">,
): Promise<void> {
  const { photo: photoId, ...details } = input;
  return transaction(async () => {
    await lockRow("accounts", id);
    const oldPhoto = await findPhoto(id);
    await db().account.update({ where: { id }, data: { ...details, photoId } });
    await removeUnusedFiles([oldPhoto?.id]);
    if (oldPhoto && photoId !== undefined && photoId !== oldPhoto.id)
      await recordActivity(id, "account.photo_removed", id, { fileId: oldPhoto.id });
    await recordActivity(id, "account.updated", id);
  });
}

/** Does nothing if they have another by now. */
export async function removePhoto(id: string, photoId: string): Promise<void> {
  await db().account.updateMany({ where: { id, photoId }, data: { photoId: null } });
  await removeUnusedFiles([photoId]);
}
