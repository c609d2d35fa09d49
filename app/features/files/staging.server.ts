import { createHash, randomUUID } from "node:crypto";
import { appendFile, mkdir, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { stagingFolder } from "~/platform/storage/storage.server";

/** An upload that has arrived, and has not been checked. */
export interface StagedFile {
  path: string;
  /** As the browser gave it. */
  name: string;
  size: number;
  sha256: string;
  /** If so, only the start of it was written. */
  tooLarge: boolean;
}

/**
 * Writes an upload to a private folder. It reads to the end even when the file is too large or the
 * disk fails, because the rest of the form comes after it.
 */
export async function stageFile(
  stream: AsyncIterable<Uint8Array>,
  { name, maxBytes }: { name: string; maxBytes: number },
): Promise<StagedFile> {
  const path = join(stagingFolder(), randomUUID());
  const hash = createHash("sha256");
  let size = 0;
  let diskError: Error | undefined;
  const write = async (chunk: Uint8Array): Promise<void> => {
    try {
      if (size === chunk.length) await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await appendFile(path, chunk, { mode: 0o600 });
    } catch (error) {
      diskError = error as Error;
    }
  };

  try {
    for await (const chunk of stream) {
      size += chunk.length;
      hash.update(chunk);
      if (size <= maxBytes && !diskError) await write(chunk);
    }
    if (size === 0) await write(new Uint8Array());
    if (diskError) throw diskError;
  } catch (error) {
    await discardStaged({ path });
    throw error;
  }
  return { path, name, size, sha256: hash.digest("hex"), tooLarge: size > maxBytes };
}

/** Never fails: what cannot be removed now is left for the purge. */
export async function discardStaged({ path }: Pick<StagedFile, "path">): Promise<void> {
  await rm(path, { force: true }).catch(() => undefined);
}

/** Removes what a crash left behind. */
export async function purgeStaging(before: Date): Promise<void> {
  const folder = stagingFolder();
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    // An upload may finish, and its file go, while the folder is being read.
    const file = await stat(path).catch(() => undefined);
    if (file && file.mtime < before) await discardStaged({ path });
  }
}
