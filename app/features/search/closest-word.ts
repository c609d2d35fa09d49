import { typosToEachPrefix } from "~/lib/text/typos";

/** Short words get little leeway, or "chef" would become "chip". */
function allowedTypos(typed: string): number {
  if (typed.length < 4) return 0;
  if (typed.length < 8) return 1;
  return typed.length < 11 ? 2 : 3;
}

function countTypos(typed: string, word: string): number {
  const typos = typosToEachPrefix(typed, word);
  const whole = typos.at(-1) ?? Infinity;
  // "aprentice" is one typo from the start of "apprenticeship". A whole word is still preferred.
  return typed.length < 6 ? whole : Math.min(whole, Math.min(...typos) + 0.5);
}

/** The word that was probably meant. Of two that are equally close, the earlier wins. */
export function closestWord(typed: string, candidates: string[]): string | undefined {
  const singular = typed.replace(/(?<=.{4})s$/, "");
  return candidates
    .map((word) => ({ word, typos: Math.min(countTypos(typed, word), countTypos(singular, word)) }))
    .filter(({ typos }) => Math.floor(typos) <= allowedTypos(typed))
    .sort((a, b) => a.typos - b.typos)[0]?.word;
}
