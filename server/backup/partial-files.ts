// A backup is written under another name until it is whole. One that is killed leaves that file.
import { open, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { constants, gunzipSync } from "node:zlib";
import { hour } from "~/lib/dates";
import { formatName } from "./format";

export const partialPath = (path: string): string => `${path}.${process.pid}.partial`;

function isRunning(pid: number): boolean {
  try {
    // In a container, every run may have the same process id.
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

async function startsAsBackup(path: string): Promise<boolean> {
  const start = await buffer((await open(path)).createReadStream({ end: 1023 }));
  const text = gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).toString();
  const signature = `{"format":"${formatName}"`;
  return signature.startsWith(text.slice(0, signature.length));
}

async function isAbandoned(path: string, pid: number): Promise<boolean> {
  // Its process id may have gone to another program since.
  const isIdle = Date.now() - (await stat(path)).mtimeMs > hour;
  return (isIdle || !isRunning(pid)) && startsAsBackup(path);
}

/** Whatever their names, because a scheduled backup has a new one each night. */
export async function removePartialsBeside(path: string): Promise<void> {
  // A folder may take files and yet not be listed.
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const pid = Number(/\.(\d+)\.partial$/.exec(name)?.[1]);
    const found = join(dirname(path), name);
    if (pid && (await isAbandoned(found, pid).catch(() => false))) await rm(found, { force: true });
  }
}
