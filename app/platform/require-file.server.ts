import { stat } from "node:fs/promises";
import { Refusal } from "~/lib/errors";

/** For a path that somebody typed. Gives the file's size. */
export async function requireFile(path: string): Promise<number> {
  const file = await stat(path).catch(() => undefined);
  if (!file) throw new Refusal(`There is no file at ${path}.`);
  if (file.isDirectory()) throw new Refusal(`${path} is a folder. Name a file in it.`);
  return file.size;
}
