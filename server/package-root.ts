import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(directory: string): string {
  const isRoot = existsSync(join(directory, "package.json")) || dirname(directory) === directory;
  return isRoot ? directory : findRoot(dirname(directory));
}

const root = findRoot(dirname(fileURLToPath(import.meta.url)));

/** A path inside this package, wherever it is run from, and whether as source or as a bundle. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
