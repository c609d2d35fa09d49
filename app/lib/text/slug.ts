const longestSlug = 80;

/** /company/me is the signed-in business's own page. */
const reserved = new Set(["me"]);

/** Letters that Unicode does not split into a plain letter and an accent. */
const plainLetters: Record<string, string> = {
  æ: "ae",
  ð: "d",
  đ: "d",
  ħ: "h",
  ı: "i",
  ł: "l",
  ŋ: "ng",
  ø: "o",
  œ: "oe",
  ß: "ss",
  þ: "th",
  ŧ: "t",
};

/** Lower case without accents: "Café Ørsted" gives "cafe orsted". */
export function foldLetters(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/g, (letter) => plainLetters[letter] ?? letter);
}

/** Never empty: text with no Latin letter or digit in it gives the fallback. */
export function slugify(text: string, fallback = "untitled"): string {
  const slug = foldLetters(text.replace(/[™℠´]/g, ""))
    .replace(/[^\w\s\p{Pd}]/gu, "")
    .replace(/[\s_\p{Pd}]+/gu, "-")
    .replace(/^-/, "")
    .slice(0, longestSlug)
    .replace(/-$/, "");
  return slug || fallback;
}

/** The base itself, or else base-1, base-2 and so on. */
export function firstFreeSlug(base: string, taken: ReadonlySet<string>): string {
  let slug = base;
  for (let suffix = 1; taken.has(slug) || reserved.has(slug); suffix++) slug = `${base}-${suffix}`;
  return slug;
}
