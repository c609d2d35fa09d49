import { recordActivity } from "~/features/activity/record-activity.server";
import { imageFields } from "~/features/files/image-fields";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { found, Refusal } from "~/lib/errors";
import type { ImageRef } from "~/lib/image";
import { db, takeTurn, transaction } from "~/platform/db.server";
import type { Actor } from "./account";
import type { OwnProfileInput } from "./own-profile-form";

export async function findPhoto(accountId: string): Promise<ImageRef | null> {
  const account = await db().account.findUnique({
    where: { id: accountId },
    select: { photo: imageFields },
  });
  return account?.photo ?? null;
}

export function saveOwnProfile({ id }: Actor, input: OwnProfileInput): Promise<void> {
  const { photo: photoId, ...details } = input;
  return transaction(async () => {
    await takeTurn(`membership:${id}`);
    const before = found(
      await db().account.findUnique({
        where: { id },
        select: { accountType: true, ageBand: true, photoId: true },
      }),
    );
    const ageBand = details.ageBand ?? before.ageBand;
    const isChild = ageBand !== null && ageBand !== "adult";
    if (isChild && before.accountType === "business") {
      throw new Refusal("You must be 18 or over to have a company account.", { status: 403 });
    }

    await db().account.update({
      where: { id },
      data: { ...details, photoId, ...(isChild && { marketingConsentAt: null }) },
      select: { id: true },
    });
    await removeUnusedFiles([before.photoId]);
    // The age band decides who may apply for what, so admins can see that it moved.
    await recordActivity(id, "account.updated", id, { ageBandChanged: ageBand !== before.ageBand });
  });
}
