import { tidyTyped } from "./text";

export type PayPeriod = "hour" | "day" | "week" | "month" | "year";

/** In pounds. "Up to £30k" has no minimum, and "From £22k" has no maximum. */
export interface Salary {
  min: number | null;
  max: number | null;
  period: PayPeriod;
}

const per = String.raw`(?:per |an? |each |/ ?|p/ ?)`;

/** How each period is written, and the least and most that anybody is paid for one. */
const periods: Record<PayPeriod, { words: string; least: number; most: number }> = {
  hour: { words: String.raw`${per}(?:hour|hr|h)|p[. ]?hr?|hourly`, least: 3, most: 300 },
  day: { words: String.raw`${per}(?:day|d)|p\.?d|daily`, least: 20, most: 3000 },
  week: { words: String.raw`${per}(?:week|wk|w)|p\.?w|weekly`, least: 20, most: 8000 },
  month: {
    words: String.raw`${per}(?:calendar month|month|mth|mo|m)|p\.?c?\.?m|monthly`,
    least: 100,
    most: 30_000,
  },
  year: {
    words: String.raw`${per}(?:annum|year|yr|a)|p\.?a|annual(?:ly)?|yearly`,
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
    String.raw`(?:£ ?)?(?<${name}>${digits})(?![.,]?\d)(?<${name}Thousands> ?k\b)?(?: ?£(?! ?\d))?` +
    String.raw`(?<${name}Plus>\+(?= ?(?:$|[(,]|d\.?o\.?e|depend|(?:${anyPeriod})\b)))?` +
    String.raw`(?: ?(?:gross )?(?<${name}Period>${anyPeriod})\b\.?)?`
  );
}

const opening = String.raw`(?:(?:competitive|basic|base|starting|salary|pay|wage|rate|of|is|circa|c|ca|approx|approximately|about|around|between|in the region of)\b[ .:,-]*|c(?=\d)|~ ?)*`;
const statement = new RegExp(
  String.raw`^(?<leadingPeriod>hourly|daily|weekly|monthly|annual)?:? ?${opening}` +
    String.raw`(?:(?<from>from|at least|minimum|min\.?|(?<=starting )at) |(?<upTo>up ?to|maximum|max\.?) )?` +
    String.raw`${sumPattern("low")}(?: ?(?:-|to|up to|(?<=between.*)and) ?${sumPattern("high")})?(?<rest>.*)$`,
);

/** The figure is then not what the person will be paid, or not in pounds. */
const misleading =
  /pro[ -]?rat|\bfte\b|equivalent|\bote\b|on[ -]target|[$€]|\b(?:usd|eur|euros?)\b/;
const workingHours = /\b\d\d?(?:\.\d+)? ?(?:hours?|hrs?|days?)(?: (?:per|a) week|\/week| pw)?/g;
const extras = /(?:\+|&|\b(?:plus|with|and)\b).*/;
/** Words that may follow the pay without changing what it means. */
const harmless =
  /\b(?:d\.?o\.?e|depend(?:ing|[ae]nt)|based|according|on|upon|to|age|skills|experience|qualifications|negotiable|neg|basic|gross|salary|starting|full[ -]time|permanent|apprentice(?:ship)?|rate|wage|for|paid (?:weekly|monthly))\b/g;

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
    rest.replace(extras, "").replace(workingHours, "").replace(harmless, ""),
  );
}

/** Reads pay as employers type it. Anything in doubt gives undefined, and is shown only as typed. */
export function parseSalary(text: string): Salary | undefined {
  const typed = tidyTyped(text).toLowerCase().replace(/gbp/g, "£");
  if (typed.length > 200 || misleading.test(typed)) return undefined;
  const parts = statement.exec(typed)?.groups;
  if (!parts?.low || changesTheMeaning(parts.rest ?? "")) return undefined;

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
