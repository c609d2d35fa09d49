import { tmpdir } from "node:os";
import { join } from "node:path";
import { singleton } from "~/lib/singleton";
import { settings } from "../settings.server";
import { keyedHash } from "../tokens.server";
import { checkFolder, diskStore } from "./disk.server";
import type { FileStore } from "./file-store";

/** UploadThing when it has a token, and otherwise a folder in DATA_DIR. */
export async function storage(): Promise<FileStore> {
  const { uploadThingToken: token } = settings();
  if (!token) return diskStore(join(localFolder(), "files"), stagingFolder());
  // Its client is large, so a site that does not use it never loads it.
  const { uploadThingStore } = await import("./uploadthing.server");
  return singleton(`uploadthing ${token}`, () => uploadThingStore(token));
}

/** Rejects unless an upload could be taken now. */
export async function checkStorage(): Promise<void> {
  await checkFolder(stagingFolder());
  await (await storage()).check();
}

/** Where files wait on this machine until they are checked. Nothing here needs to be kept. */
export function stagingFolder(): string {
  return join(localFolder(), "staging");
}

function localFolder(): string {
  // The temporary folder is shared, so the name is one that other users cannot guess.
  return settings().dataDir ?? join(tmpdir(), `makers-${keyedHash("folder", "").slice(0, 16)}`);
}
