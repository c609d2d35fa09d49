import { join } from "node:path";
import lockfile from "proper-lockfile";

/**
 * Takes the directory for this process and returns the way to give it back, or nothing if another
 * process has it. The holder touches the lock every second, so a killed one's lock goes stale.
 */
export async function lockDirectory(
  directory: string,
  staleAfterMs: number,
): Promise<(() => Promise<void>) | undefined> {
  try {
    const lockfilePath = join(directory, "lock");
    return await lockfile.lock(directory, { lockfilePath, stale: staleAfterMs, update: 1000 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}
