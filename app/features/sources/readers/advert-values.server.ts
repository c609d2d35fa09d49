// What comes from a source is untrusted text, in whatever form its author's system wrote it.
import { compile } from "html-to-text";
import { longestDescription } from "~/features/jobs/editing/job-editing";
import { unstatedType, type JobType } from "~/features/jobs/job";
import { dayToDate, londonTime } from "~/lib/dates";
import { looseKey, tidyTyped, truncate } from "~/lib/text/text";
import type { Employer } from "../source";

const clean = (text: string): string =>
  text.replace(/\r\n?/g, "\n").replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, "");

const fromHtml = compile({
  wordwrap: false,
  limits: { maxDepth: 30, maxInputLength: 200_000 },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "ul", options: { itemPrefix: "- " } },
    { selector: "tr", format: "block" },
    ...["img", "hr", "script", "style"].map((selector) => ({ selector, format: "skip" })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: "paragraph" })),
  ],
});

/** Plain text, from HTML or from text with line breaks of its own. */
export function plainText(html: string): string {
  const text = clean(html).slice(0, 100_000);
  const hasMarkup =
    /<\/?(p|br|div|ul|ol|li|b|i|a|em|strong|span|h\d|table|script|style|img)\b[^<>]*>/i.test(text);
  return clean(
    fromHtml(hasMarkup ? text : text.replaceAll("<", "&lt;").replaceAll("\n", "<br>")),
  ).trim();
}

export function oneLine(text: string | null | undefined, max = 120): string | null {
  return (
    truncate(
      clean(text?.slice(0, 20 * max) ?? "")
        .replace(/\s+/g, " ")
        .trim(),
      max,
    ) || null
  );
}

export function fitDescription(text: string): string {
  const whole = clean(text).trim();
  return whole.length > longestDescription
    ? `${whole.slice(0, longestDescription - 1).replace(/\p{Cs}$/u, "")}…`
    : whole;
}

const typeWords: [JobType, RegExp][] = [
  ["Apprenticeship", /apprentic/],
  ["Work experience", /workexperience/],
  ["Internship", /intern(?!a)/],
  ["Part-time", /parttime/],
  ["Full-time", /fulltime/],
  ["Seasonal", /season|temporary/],
  ["Contract", /contract|fixedterm/],
];

export function jobTypeOf(text: string | undefined, title: string): string {
  const [type] = typeWords.find(([, words]) => words.test(looseKey(text ?? ""))) ?? [];
  return (
    type ??
    (/\bapprentice(ship)?\b(?! (coach|assessor|manager|co-?ordinator))/i.test(title)
      ? "Apprenticeship"
      : unstatedType)
  );
}

const months = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

/** ISO, or day before month in figures or words, with any time after. Undefined if it is none of those. */
export function parseDay(typed: string): string | undefined {
  const text = tidyTyped(typed)
    .toLowerCase()
    .replace(/^'|^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /, "");
  const [day, month, year] = [
    "(?<day>\\d\\d?)(?:st|nd|rd|th)?",
    "(?<month>\\d\\d?|[a-z]{3,9})\\.?",
    "(?<year>20\\d\\d|\\d\\d)",
  ];
  const forms = [
    `(?<year>20\\d\\d)[-/.]?${month}[-/.]?${day}`,
    `${day}[-/. ]${month}[-/., ]+${year}`,
    `(?<month>[a-z]{3,9})\\.? ${day},? ${year}`,
  ];
  const parts = forms
    .map((form) => new RegExp(`^${form}(?:$|[t ,]+\\d\\d?:)`).exec(text)?.groups)
    .find(Boolean);
  if (!parts?.year || !parts.month || !parts.day) return undefined;
  const number = Number(parts.month) || months.indexOf(parts.month.slice(0, 3)) + 1;
  const iso = `${parts.year.padStart(4, "20")}-${String(number).padStart(2, "0")}-${parts.day.padStart(2, "0")}`;
  return londonTime(`${iso}T12:00`) && iso;
}

export function parseDate(typed: string | null | undefined): Date | null {
  const day = parseDay(typed ?? "");
  return day ? dayToDate(day) : null;
}

export function parseMoment(typed: string | null | undefined): Date | undefined {
  const time = new Date(
    /\d\d:\d\d/.test(typed ?? "") ? (typed ?? "") : (parseDay(typed ?? "") ?? NaN),
  );
  return time.getFullYear() >= 2000 ? time : undefined;
}

/** Some adverts describe their employer so as not to name it: "A local engineering firm". */
export function hidesEmployer(name: string): boolean {
  const isDescription =
    /^(an?|our|leading|local|established|well[- ]known|family[- ]run)\b.*\b(company|firm|business|employer|manufacturer|client|practice|provider|organisation)\b/i.test(
      name,
    ) && !/\b(ltd|limited|llp|plc|cic)\b|^a ?(&|and|\.|[a-z]\b)/i.test(name);
  return (
    isDescription ||
    /^An? [a-z]{4}/.test(name) ||
    /\b(confidential|anonymous|undisclosed|not disclosed|withheld)\b/i.test(name)
  );
}

export function employerOf(
  name: string | null | undefined,
  rest: Omit<Employer, "name">,
): Employer | null {
  const named = oneLine(name);
  return named && looseKey(named) && !hidesEmployer(named) ? { name: named, ...rest } : null;
}
