import { tidyTyped } from "~/lib/text/text";

export const teamSizes = [
  "1-5 employees",
  "6-10 employees",
  "11-25 employees",
  "26-50 employees",
  "51-100 employees",
  "100+ employees",
] as const;

export type TeamSize = (typeof teamSizes)[number];

/** The most people in each band, in the same order. */
const ceilings = [5, 10, 25, 50, 100, Infinity];

const overAHundred = /\b100 ?(?:\+|plus)|(?:over|more than|>) ?100\b/;
/** A spreadsheet turns "6-10" into a date, whose year is not a number of people. */
const date = /\d+[/.-]\w+[/.-]\d+/;
const figure = /(\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+(?:\.\d+)?)(k\b)?/g;

/** The band that the text names, or else the one that its largest figure falls in. */
export function parseTeamSize(text: string): TeamSize | undefined {
  const typed = tidyTyped(text).toLowerCase();
  if (typed.length > 200 || date.test(typed)) return undefined;
  if (overAHundred.test(typed)) return "100+ employees";
  const figures = Array.from(
    typed.matchAll(figure),
    ([, digits = "", thousands]) => Number(digits.replace(/[, ]/g, "")) * (thousands ? 1000 : 1),
  );
  const largest = Math.max(0, ...figures);
  return largest > 0 ? teamSizes[ceilings.findIndex((ceiling) => largest <= ceiling)] : undefined;
}
