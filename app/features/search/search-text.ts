import { tidyTyped } from "~/lib/text/text";

export const maxSearchLength = 100;
const maxWords = 8;

const wordPattern = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’+#]*/gu;
/** In "on-site" and "in-house", the first part is no filler. */
const hyphenatedFiller = /\b(on|in|by|to|a)-(?=\p{L})/giu;

/** They do not narrow a search: "welding jobs in Bideford" means "welding Bideford". */
const fillerWords = new Set(
  `a an and are as at by for from i in is me my near of on or the to with
   job jobs vacancy vacancies`.split(/\s+/),
);

/** One short line, without the control characters that Postgres refuses. */
export function cleanSearchText(typed: string): string {
  const line = typed.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
  return [...line].slice(0, maxSearchLength).join("").trim();
}

/** The words that a match must have, in lower case. */
export function searchWords(text: string): string[] {
  const words = new Set(
    tidyTyped(text).toLowerCase().replace(hyphenatedFiller, "$1").match(wordPattern),
  );
  return [...words].filter((word) => !fillerWords.has(word)).slice(0, maxWords);
}

/** Swaps some of the `searchWords` of a text, and leaves the rest as typed. */
export function replaceWords(text: string, replacements: Map<string, string>): string {
  return text.replace(wordPattern, (word) => replacements.get(word.toLowerCase()) ?? word);
}
