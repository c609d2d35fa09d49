import { join } from "node:path";
import lockfile from "proper-lockfile";

/**
 * Takes the directory for this process and returns the way to give it back, or nothing if another
 * process has it. The holder keeps touching the lock, so one left by a killed process goes stale.
 */
export async function lockDirectory(directory: string): Promise<(() => Promise<void>) | undefined> {
  try {
    return await lockfile.lock(directory, {
      lockfilePath: join(directory, "lock"),
      // Longer than PGlite keeps the holder's event loop busy while it starts.
      stale: 20_000,
      update: 2000,
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}
