// When a run that nobody is watching looks more like a fault in its source than like news.
import type { Source } from "~/generated/prisma/client";
import { day } from "~/lib/dates";
import { plural } from "~/lib/text/text";
import type { Seen } from "./matching/known-adverts.server";
import type { Listing } from "./matching/recognise.server";
import type { PreviewRow, SourceSnapshot } from "./source";

const fewestLost = 10;
const shrinkingMs = 14 * day;

/** How many must lose each thing at once before it is doubted. They must be over half, too. */
const statements: { name: string; fewest: number; isIn(seen: Seen): boolean }[] = [
  { name: "description", fewest: 1, isIn: ({ words }) => words !== null },
  { name: "pay", fewest: 5, isIn: ({ pay }) => pay !== null },
  { name: "closing date", fewest: 5, isIn: ({ closes }) => closes !== null },
  { name: "place", fewest: 5, isIn: ({ places, postcode }) => places.length > 0 || !!postcode },
  { name: "employer", fewest: 5, isIn: ({ namesEmployer }) => namesEmployer },
];

/** What an advert said before, and no longer says. */
export function blanksIn({ before, seen }: Listing): string[] {
  const then = before?.isOpen && before.traits;
  return statements.filter(({ isIn }) => then && isIn(then) && !isIn(seen)).map(({ name }) => name);
}

export interface Blanked {
  reason: string;
  listings: Set<Listing>;
}

export function findBlanked(listings: Listing[]): Blanked | undefined {
  const losses = statements.flatMap(({ name, fewest, isIn }) => {
    const had = listings.filter(
      ({ before }) => before?.isOpen && before.traits && isIn(before.traits),
    );
    const lost = had.filter(({ seen }) => !isIn(seen));
    return lost.length >= fewest && lost.length > had.length / 2 ? [{ name, lost }] : [];
  });
  if (losses.length === 0) return undefined;
  const blanked = new Set(losses.flatMap(({ lost }) => lost));
  const names = new Intl.ListFormat("en-GB").format(losses.map(({ name }) => name));
  return {
    reason: `The ${names} of ${plural(blanked.size, "job")} turned blank, so the site has kept what it had.`,
    listings: blanked,
  };
}

/** How many jobs a source has lost in recent runs, less those that it has gained. */
export function recentShortfall(
  { shortfall, shrankAt }: Pick<Source, "shortfall" | "shrankAt">,
  now: Date,
): number {
  return shrankAt && now.getTime() - shrankAt.getTime() < shrinkingMs ? shortfall : 0;
}

interface Losses {
  vanished: number;
  wereOpen: number;
  /** With this run's losses and gains. */
  shortfall: number;
  remaining: number;
}

export function doubtAbout(
  rows: PreviewRow[],
  { unwanted = [] }: SourceSnapshot,
  { vanished, wereOpen, shortfall, remaining }: Losses,
): string | undefined {
  const wrong = rows.filter(({ outcome }) => outcome === "wrong");
  if (wrong.length > rows.length / 2)
    return `Most of its jobs cannot be read. The first: ${wrong[0]?.details}`;
  if (vanished === 0) return undefined;
  if (rows.length + unwanted.length === 0) return "It is suddenly empty.";
  if (vanished >= fewestLost && vanished > wereOpen / 2)
    return `${vanished} of its ${wereOpen} jobs have vanished at once.`;
  if (shortfall >= fewestLost && shortfall > remaining)
    return `It has shrunk from ${shortfall + remaining} jobs to ${remaining} over its last few runs.`;
  return undefined;
}
