import { existsSync, readdirSync } from "node:fs";
import { settings } from "~/platform/settings.server";

/** The name of every file under DATA_DIR, staging included. */
export function filesOnDisk() {
  const folder = settings().dataDir!;
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => name);
}
