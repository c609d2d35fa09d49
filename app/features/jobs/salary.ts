import type { Job, PayPeriod } from "~/generated/prisma/client";
import { tidyTyped } from "~/lib/text/text";

/** In pounds. "Up to £30k" has no minimum, and "From £22k" has no maximum. */
export interface Salary {
  min: number | null;
  max: number | null;
  period: PayPeriod;
}

const per = String.raw`(?:/? ?per[ -]?|an? |each |/ ?|p ?/ ?|p )`;

/** How each period is written, and the least and most that anybody is paid for one. */
const periods: Record<PayPeriod, { words: string; least: number; most: number }> = {
  hour: {
    words: String.raw`${per}(?:hour|hr|h)|p\.? ?h(?:r|our)?|hourly|hour|hr`,
    least: 3,
    most: 300,
  },
  day: { words: String.raw`${per}(?:day|d)|p\.?d|daily|day(?= rate|$)`, least: 20, most: 3000 },
  week: { words: String.raw`${per}(?:week|wk|w)|p\.?wk?|weekly|week|wk`, least: 20, most: 8000 },
  month: {
    words: String.raw`${per}(?:calendar month|month|mth|mo|m)|p\.?c?\.?m|monthly|month`,
    least: 100,
    most: 30_000,
  },
  year: {
    words: String.raw`${per}(?:ann?um|year|yr|a)|p\.? ?a|annual(?:ly)?|yearly|annum|year|yr`,
    least: 2000,
    most: 500_000,
  },
};

/** With no period, a smaller sum could as well be for a month or a whole placement. */
const leastUnlabelledYear = 10_000;

const anyPeriod = Object.values(periods)
  .map(({ words }) => words)
  .join("|");

function sumPattern(name: string): string {
  const digits = String.raw`\d{1,3}(?:[, ]\d{3})+(?:\.\d\d)?|\d+(?:\.\d\d?)?`;
  return (
    String.raw`(?<${name}Sign>£ ?)?(?<${name}>${digits})(?![.,]?\d)(?<${name}Thousands> ?k\b)?(?: ?£(?! ?\d))?` +
    String.raw`(?<${name}Plus>\+(?= ?(?:$|[(,]|d\.?o\.?e|depend|(?:${anyPeriod})\b)))?` +
    String.raw`(?: ?(?:gross )?(?<${name}Period>${anyPeriod})\b\.?)?`
  );
}

const grade = String.raw`(?:grade|band|scale) (?:\d\d?|[a-z])`;
const opening = String.raw`(?:(?:competitive|attractive|negotiable|basic|base|gross|starting|salary|range|${grade}(?=[ .:,-]*£)|apprentice(?:ship)?|earn|paying|pay|wage|rate|of|is|circa|c|ca|approx|approximately|about|around|between|in the region of)\b[ .:,-]*|c(?=\d)|~ ?)*`;
const statement = new RegExp(
  String.raw`^(?<leadingPeriod>hourly|daily|weekly|monthly|annual)?:? ?${opening}` +
    String.raw`(?:(?<from>from|at least|minimum(?: of)?|min\.?|(?<=starting )at|starts (?:at|from))|(?<upTo>(?:up[ -]?)?to|maximum(?: of)?|max\.?))?:? ?(?:(?:circa|c\.?) ?)?` +
    String.raw`${sumPattern("low")}(?: ?(?:-|to|up to|(?<=between.*)and) ?${sumPattern("high")})?(?<rest>.*)$`,
);

/** The figure is then not what the person will be paid, or not in pounds. */
const misleading =
  /pro[ -]?rat|\bfte\b|equivalent|\bote\b|on[ -]target|[$€]|\b(?:usd|eur|euros?|dollars?)\b/;
const workingHours =
  /\b\d\d?(?:\.\d+)?[ -]?(?:hours?|hrs?|days?)(?: (?:per |a )?week|\/w(?:ee)?k| p\/?w)?/g;
const extras = /(?:\+|&|\b(?:plus|with|and)\b).*/;
/** Perks that come with the pay. A bonus or an allowance would be a part of the figure. */
const perks =
  /(?:\binc(?:l|luding|ludes)?\.? |[,(;-] ?)(?:(?:excellent|great|good|generous|company|fantastic) )?(?:benefits(?: package)?|bens|perks|pension)\b/g;
/** Words that may follow the pay without changing what it means. */
const harmless = new RegExp(
  String.raw`\b(?:d\.?o\.?e|dep(?:ending|end[ae]nt)?|based|according|subject|commensurate|on|upon|to|for` +
    String.raw`|age|skills?|exp(?:erience)?|level|ability|qualifications?|neg(?:otiable)?|competitive|approx` +
    String.raw`|basic|base|gross|before tax|paye|salary|rate|wage|start(?:ing)?|paid (?:weekly|monthly)` +
    String.raw`|(?:weekly|monthly) pay|(?:national |real )?(?:minimum|living) wage|n[lm]w|${grade}` +
    String.raw`|full[ -]?time|permanent|hybrid|remote|apprentice(?:ship)?)\b`,
  "g",
);

function periodOf(words: string): PayPeriod | undefined {
  return (Object.keys(periods) as PayPeriod[]).find((period) =>
    new RegExp(`^(?:${periods[period].words})$`).test(words),
  );
}

function pounds(digits: string, inThousands: boolean): number {
  return Math.round(Number(digits.replace(/[, ]/g, "")) * (inThousands ? 100_000 : 100)) / 100;
}

function changesTheMeaning(rest: string): boolean {
  return /[\p{L}\d£%]/u.test(
    rest.replace(extras, "").replace(workingHours, "").replace(perks, "").replace(harmless, ""),
  );
}

/** With no "per" and no pound sign, "40 hr" is how long the work is. "£13-15 hr" is pay. */
function isWorkingTime(parts: Record<string, string | undefined>): boolean {
  const isBare = (end: string): boolean =>
    !parts[`${end}Sign`] && /^(?:hour|hr|day|week|wk|month)$/.test(parts[`${end}Period`] ?? "");
  if (isBare("low")) return !/\.\d\d$/.test(parts.low ?? "");
  const isCloseRange =
    parts.lowSign && !parts.lowPeriod && Number(parts.high) <= Number(parts.low) * 1.5;
  return isBare("high") && !isCloseRange;
}

/** Reads pay as employers type it. Anything in doubt gives undefined, and is shown only as typed. */
export function parseSalary(text: string): Salary | undefined {
  const typed = tidyTyped(text)
    .toLowerCase()
    .replace(/gbp|pounds/g, "£");
  if (typed.length > 200 || misleading.test(typed)) return undefined;
  const parts = statement.exec(typed)?.groups;
  if (!parts?.low || changesTheMeaning(parts.rest ?? "") || isWorkingTime(parts)) return undefined;

  // In "£22-25k" and "£22k-25", one k serves both figures.
  const inThousands = Boolean(parts.lowThousands ?? parts.highThousands);
  const [low = 0, high = low] = [parts.low, parts.high ?? parts.low].map((digits) =>
    pounds(digits, inThousands && pounds(digits, false) < 1000),
  );

  const stated = [parts.leadingPeriod, parts.lowPeriod, parts.highPeriod].flatMap((words) =>
    words ? [periodOf(words)] : [],
  );
  const period = stated[0] ?? (low >= leastUnlabelledYear ? "year" : undefined);
  if (!period || stated.some((other) => other !== period)) return undefined;
  if (low > high || low < periods[period].least || high > periods[period].most) return undefined;

  if (parts.high) return { min: low, max: high, period };
  if (parts.upTo) return { min: null, max: low, period };
  return { min: low, max: (parts.from ?? parts.lowPlus) ? null : low, period };
}

/** What is stored beside the pay as it was typed. */
export function payColumns(
  salary: string | null,
): Pick<Job, "salaryMin" | "salaryMax" | "salaryPeriod"> {
  const pay = salary === null ? undefined : parseSalary(salary);
  return {
    salaryMin: pay?.min ?? null,
    salaryMax: pay?.max ?? null,
    salaryPeriod: pay?.period ?? null,
  };
}
