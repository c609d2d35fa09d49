import { slipsToEachPrefix } from "~/lib/text/typos";

/** Short words get little leeway, or "chef" would become "chip". */
function allowedSlips(typed: string): number {
  if (typed.length < 4) return 0;
  if (typed.length < 8) return 1;
  return typed.length < 11 ? 2 : 3;
}

function countSlips(typed: string, word: string): number {
  const slips = slipsToEachPrefix(typed, word);
  const whole = slips.at(-1) ?? Infinity;
  // "aprentice" is one slip from the start of "apprenticeship". A whole word is still preferred.
  return typed.length < 6 ? whole : Math.min(whole, Math.min(...slips) + 0.5);
}

/** The word that was probably meant. Of two that are equally close, the earlier wins. */
export function closestWord(typed: string, candidates: string[]): string | undefined {
  const singular = typed.replace(/(?<=.{4})s$/, "");
  return candidates
    .map((word) => ({ word, slips: Math.min(countSlips(typed, word), countSlips(singular, word)) }))
    .filter(({ slips }) => Math.floor(slips) <= allowedSlips(typed))
    .sort((a, b) => a.slips - b.slips)[0]?.word;
}
