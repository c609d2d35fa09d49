import { statSync } from "node:fs";

/** Stored files are private to whoever writes them, so the site could not read any from root. */
export function refuseToWriteAsRoot(dataDir: string | undefined): void {
  if (!dataDir || process.getuid?.() !== 0) return;
  const owner = statSync(dataDir, { throwIfNoEntry: false })?.uid;
  if (owner) throw new Error(`${dataDir} belongs to user ${owner}. Run this as them, not as root.`);
}
