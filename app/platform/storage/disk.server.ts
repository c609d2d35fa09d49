import { randomBytes } from "node:crypto";
import { mkdir, open, rename, rm, statfs, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { FileStore } from "./file-store";

/** As much as one form may carry. */
const leastFreeBytes = 50 * 1024 * 1024;

/** Files are written in `scratch`, which must be on the same disk, and moved in when whole. */
export function diskStore(root: string, scratch: string): FileStore {
  function pathOf(key: string): string {
    if (!/^[\w-]+$/.test(key)) throw new Error("That is not a storage key");
    return join(root, key.slice(0, 2), key);
  }

  return {
    async put(bytes, noteKey) {
      const key = randomBytes(16).toString("hex");
      await noteKey?.(key);
      const partial = join(scratch, key);
      const folder = dirname(pathOf(key));
      await mkdir(scratch, { recursive: true, mode: 0o700 });
      const folderIsNew = await mkdir(folder, { recursive: true, mode: 0o700 });
      try {
        await writeFile(partial, bytes, { mode: 0o600, flush: true });
        await rename(partial, pathOf(key));
      } finally {
        await rm(partial, { force: true });
      }
      await flushFolder(folder);
      if (folderIsNew) await flushFolder(root);
      return key;
    },

    async open(key) {
      return (await open(pathOf(key))).createReadStream();
    },

    async remove(keys) {
      // A crash in `put` leaves the bytes in `scratch`.
      const paths = keys.flatMap((key) => [pathOf(key), join(scratch, key)]);
      for (const path of paths) await rm(path, { force: true });
    },

    check: () => checkFolder(root),
  };
}

/** Rejects unless the folder has room, and really takes a file. */
export async function checkFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const { bavail, bsize } = await statfs(folder);
  if (bavail * bsize < leastFreeBytes) throw new Error("The disk is full, or nearly");
  const trial = join(folder, `check-${randomBytes(8).toString("hex")}`);
  try {
    await writeFile(trial, Buffer.alloc(16 * 1024), { mode: 0o600 });
  } finally {
    await rm(trial, { force: true });
  }
}

/** A new name survives a power cut only once its folder is flushed. Windows cannot do that. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  try {
    await folder.sync();
  } finally {
    await folder.close();
  }
}
