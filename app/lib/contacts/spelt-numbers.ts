import { anyOf, type Span } from "./span";

// Phone numbers in words, or with words between their parts: "oh seven seven double oh then 900123".

const small =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const tens = "twenty thirty forty fifty sixty seventy eighty ninety";
const digitWords = small.split(" ").slice(0, 10).join(" ");
const zeros = "oh o nought naught nil";

const digitsOfWord = new Map([
  ...small.split(" ").map((word, value) => [word, `${value}`] as const),
  ...tens.split(" ").map((word, index) => [word, `${index + 2}0`] as const),
  ...zeros.split(" ").map((word) => [word, "0"] as const),
  ["hundred", "00"],
  ["thousand", "000"],
]);

export const numberWord = `(?:${anyOf(tens)}(?:[ -]${anyOf(digitWords)})?|${anyOf(small)})`;

const oneDigit = anyOf(`${digitWords} ${zeros}`);
const part = new RegExp(
  String.raw`\d+|(?<!\p{L})(?:(?:double|triple|treble)[ -]?(?:\d|${oneDigit})|${numberWord}|${oneDigit}{1,15}|hundred|thousand)(?!\p{L})`,
  "giu",
);
const wordInPart = new RegExp(
  `\\d+|${anyOf([...digitsOfWord.keys()].sort((a, b) => b.length - a.length).join(" "))}`,
  "g",
);
const joiningWords = new RegExp(
  `^(?:[^\\p{L}]|${anyOf("then and next followed by dash hyphen space dot comma slash plus")})*$`,
  "iu",
);
const longestGap = 40;
const mostDigits = 12;

interface Part {
  start: number;
  end: number;
  digits: string;
}

function digitsOf(typed: string): string {
  const text = typed.toLowerCase();
  const values = (text.replace(/^\w+ble|^triple/, "").match(wordInPart) ?? []).map(
    (word) => digitsOfWord.get(word) ?? word,
  );
  if (/^(double|tr)/.test(text)) return values.join("").repeat(text.startsWith("d") ? 2 : 3);
  // "Seventy seven" is two digits, not three.
  return /ty[ -]/.test(text) ? `${values[0]?.[0]}${values[1]}` : values.join("");
}

function isPhone(digits: string, typed: string): boolean {
  if (/^(?:0|44)(?:7\d{9}|(?:1[1-9]|[23]\d)\d{8})$/.test(digits)) return true;
  // Grades can start with a seven too, but they come in a list, and none of them is nought.
  return (
    /^7\d{9}$/.test(digits) &&
    /\b(?:zero|oh|nought)\b/i.test(typed) &&
    !/, .*, .*, |\. /.test(typed)
  );
}

/** The last part of a number that starts with the first of these, if one does. */
function lastPart(text: string, parts: Part[]): Part | undefined {
  const [first] = parts;
  let digits = "";
  let end = first?.start;
  for (const next of parts) {
    const gap = text.slice(end, next.start);
    // Once it has begun like a dialling code, any few words may interrupt it.
    const hasCode = /^0[1-37]\d/.test(digits) && (digits.length > 4 || first?.digits === digits);
    if (gap.length > longestGap || !(hasCode || joiningWords.test(gap))) return undefined;
    digits += next.digits;
    end = next.end;
    if (isPhone(digits, text.slice(first?.start, end))) return next;
  }
  return undefined;
}

export function findSpeltNumbers(text: string): Span[] {
  const parts = Array.from(text.matchAll(part), ({ index, 0: typed }) => ({
    start: index,
    end: index + typed.length,
    digits: digitsOf(typed),
  }));
  return parts.flatMap(({ start }, index): Span[] => {
    const last = lastPart(text, parts.slice(index, index + mostDigits));
    // Bare digits have been judged already, by rules that know a list of marks.
    return last && /\p{L}/u.test(text.slice(start, last.end)) ? [[start, last.end]] : [];
  });
}
