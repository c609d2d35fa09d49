import { foldLetters } from "./slug";

/** Text in which every code unit is a whole character: Latin letters and common punctuation. */
const simpleText = /^[\n -\u02ff\u2010-\u2027€]*$/;

const pieceLength = 200;
const pieces = new RegExp(`[^]{1,${pieceLength}}`, "gu");
let segmenter: Intl.Segmenter | undefined;

/** Works in pieces, because Intl.Segmenter takes quadratic time on long text in Node 20. */
function* characters(text: string): Generator<string> {
  segmenter ??= new Intl.Segmenter("en-GB");
  let unfinished = "";
  for (const [piece] of text.matchAll(pieces)) {
    const found = Array.from(segmenter.segment(unfinished + piece), ({ segment }) => segment);
    unfinished = found.pop() ?? "";
    yield* found;
    // No real character is this long, and an endless pile of accents must not count as one.
    if (unfinished.length >= pieceLength) {
      yield unfinished;
      unfinished = "";
    }
  }
  if (unfinished) yield unfinished;
}

/** Counts as a person would: an emoji, an accented letter or a line break is one character. */
export function countCharacters(text: string): number {
  return simpleText.test(text) ? text.length : Array.from(characters(text)).length;
}

function firstCharacters(text: string, count: number): string {
  if (simpleText.test(text.slice(0, count + 1))) return text.slice(0, count);
  const kept: string[] = [];
  for (const character of characters(text)) {
    if (kept.length === count) break;
    kept.push(character);
  }
  return kept.join("");
}

/** One line of at most `max` characters. Longer text ends in an ellipsis, after a whole word. */
export function truncate(text: string, max: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (firstCharacters(line, max) === line) return line;
  const start = firstCharacters(line, Math.max(max - 3, 0));
  const lastSpace = line.lastIndexOf(" ", start.length);
  const kept = lastSpace > start.length / 2 ? start.slice(0, lastSpace) : start;
  return `${kept.replace(/[ ,.;:]$/, "")}…`;
}

function regularPlural(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

let numbers: Intl.NumberFormat | undefined;

/** "1 job", "2 companies", "1,200 views". Give the plural when it is irregular. */
export function plural(count: number, noun: string, many = regularPlural(noun)): string {
  numbers ??= new Intl.NumberFormat("en-GB");
  return `${numbers.format(count)} ${count === 1 ? noun : many}`;
}

/** The first letters of the first two words: "Taw & Torridge Boats" gives "TT". */
export function initials(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => /[\p{L}\p{N}]\p{M}*/u.exec(word)?.[0] ?? []);
  return letters.slice(0, 2).join("").toUpperCase() || "?";
}

/** Typed marks, and Word's: its symbol font's characters, and an "o" or "§" before a tab. */
const bullet = /^\s*(?:[-*–]\s|[o§]\t|[•·▪■◦○●‣➢➤✓✔\uf020-\uf0ff])\s*/;

export function hasBullet(line: string): boolean {
  return bullet.test(line);
}

export function withoutBullet(line: string): string {
  return line.replace(bullet, "");
}

/** Gives every list the mark that markdown knows, which any font can also draw. */
export function plainBullets(text: string): string {
  return text.replace(/^(?!\s*[-*]\s).+/gm, (line) => line.replace(bullet, "- "));
}

/** Splits at commas and line breaks. Of items that differ only in case, the first is kept. */
export function splitList(text: string): string[] {
  const items = new Map<string, string>();
  for (const part of text.split(/[,\r\n]/)) {
    const item = withoutBullet(part).replace(/\s+/g, " ").trim();
    if (item && !items.has(item.toLowerCase())) items.set(item.toLowerCase(), item);
  }
  return [...items.values()];
}

/** "512 bytes", "48 KB", "2.4 MB" */
export function formatBytes(bytes: number): string {
  if (bytes < 1024) return plural(bytes, "byte");
  const kilobytes = Math.round(bytes / 1024);
  if (kilobytes < 1024) return `${kilobytes} KB`;
  const megabytes = Number((bytes / 1024 ** 2).toFixed(1));
  return megabytes < 1024 ? `${megabytes} MB` : `${Number((bytes / 1024 ** 3).toFixed(1))} GB`;
}

/** Undoes what pasting and phones bring: invisible marks, wide digits, odd spaces, dashes and quotes. */
export function tidyTyped(text: string): string {
  return text
    .replace(/[’‘ʼ′´]/g, "'")
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Letters and digits only, for comparing what people have typed in different ways. */
export function looseKey(text: string): string {
  return foldLetters(text.replaceAll("&", " and ")).replace(/[^\p{L}\p{N}]/gu, "");
}
