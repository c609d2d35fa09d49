import { hour } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { inBackground } from "~/platform/background.server";
import { db, type Prisma, transaction } from "~/platform/db.server";
import { defineTask, type Task } from "~/platform/queue.server";
import { storage } from "~/platform/storage/storage.server";
import type { StorageKeys } from "./file";
import { filesAreHeld } from "./hold-files.server";
import { purgeStaging } from "./staging.server";

const purgeBatch = 200;

/** Its type makes this fail to compile if the schema gains another way to use a file. */
const unused = {
  photoOf: { none: {} },
  logoOf: { none: {} },
  heroOf: { none: {} },
  coverOf: { none: {} },
  galleries: { none: {} },
  applications: { none: {} },
  drafts: { none: {} },
  partners: { none: {} },
} satisfies Record<keyof Prisma.StoredFileCountOutputTypeSelect, object>;

export const eraseFiles: Task<{ keys: string[] }> = defineTask("erase-files", async ({ keys }) => {
  if (await filesAreHeld()) await eraseFiles.enqueue({ keys }, 60);
  else await (await storage()).remove(keys);
});

/** Deletes those of these files that nothing points at. Their bytes go once that is committed. */
export async function removeUnusedFiles(ids: (string | null | undefined)[]): Promise<void> {
  const given = ids.filter((id) => typeof id === "string");
  if (given.length === 0) return;
  await transaction(async () => {
    // A file that another transaction is attaching is locked, and so is passed over.
    const locked = await db().$queryRaw<{ id: string }[]>`
      SELECT id FROM files WHERE id = ANY(${given}) FOR UPDATE SKIP LOCKED`;
    const files = await db().storedFile.findMany({
      where: { id: { in: locked.map(({ id }) => id) }, ...unused },
      select: { id: true, keys: true },
    });
    if (files.length === 0) return;
    await db().storedFile.deleteMany({ where: { id: { in: files.map(({ id }) => id) } } });

    const keys = files.flatMap((file) => Object.values(file.keys as StorageKeys));
    inBackground(eraseFiles.name, () => eraseFiles.run({ keys }));
    // In case that fails, or this process dies first.
    await eraseFiles.enqueue({ keys }, 60);
  });
}

export async function purgeFiles(now: Date): Promise<void> {
  const before = new Date(now.getTime() - retention.unattachedFileHours * hour);
  const abandoned = await db().storedFile.findMany({
    where: { createdAt: { lt: before }, ...unused },
    select: { id: true },
  });
  while (abandoned.length > 0) {
    await removeUnusedFiles(abandoned.splice(0, purgeBatch).map(({ id }) => id));
  }
  await purgeStaging(before);
}
