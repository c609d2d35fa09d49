import { readSite, saveSite } from "./site-state.server";
import { standardWords, type SiteWords } from "./words";

export async function readWords(): Promise<SiteWords> {
  return { ...standardWords, ...(await readSite()).words };
}

/** One that is left empty goes back to the standard. */
export async function saveWords(typed: Record<keyof SiteWords, string | null>): Promise<void> {
  const own = Object.entries(typed).filter(
    ([name, text]) => text && text !== standardWords[name as keyof SiteWords],
  );
  await saveSite("words", Object.fromEntries(own));
}
