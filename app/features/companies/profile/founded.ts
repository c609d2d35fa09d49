import { londonDay } from "~/lib/dates";
import { tidyTyped } from "~/lib/text/text";

const earliestYear = 1200;

/** The one plausible year in the text: "Est. 1998" gives 1998, but "1998-2005" gives nothing. */
export function parseFounded(text: string, now: Date): number | undefined {
  const typed = tidyTyped(text);
  const [digits, ...others] = typed.match(/\d{3,}/g) ?? [];
  const isDecade = /0['’]?s\b/i.test(typed);
  if (digits?.length !== 4 || others.length > 0 || isDecade) return undefined;
  const year = Number(digits);
  return year >= earliestYear && year <= Number(londonDay(now).slice(0, 4)) ? year : undefined;
}
