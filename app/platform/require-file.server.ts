import { stat } from "node:fs/promises";
import { UserError } from "~/lib/errors";

/** For a path that somebody typed. Gives the file's size. */
export async function requireFile(path: string): Promise<number> {
  const file = await stat(path).catch(() => undefined);
  if (!file) throw new UserError(`There is no file at ${path}.`);
  if (file.isDirectory()) throw new UserError(`${path} is a folder. Name a file in it.`);
  return file.size;
}
