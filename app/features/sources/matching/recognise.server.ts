// Which of the adverts that a source gave before is which of those that it gives now.
import {
  areDifferentWork,
  areInTwoPlaces,
  haveOneEmployer,
  haveTwoEmployers,
  leadsToOneJob,
  sayTheSame,
  sharedLink,
} from "~/features/jobs/twins.server";
import { yielding } from "~/platform/yielding.server";
import type { IncomingAdvert } from "../source";
import type { KnownAdvert, Seen } from "./known-adverts.server";
import { digest } from "./listings.server";

/** An advert in this snapshot. */
export interface Listing {
  item: IncomingAdvert;
  seen: Seen;
  /** Its row had no reference, so one was made from its title, and other jobs may share it. */
  hasMadeUpReference: boolean;
  before?: KnownAdvert;
}

export function groupBy<Item>(items: Item[], key: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const name = key(item);
    if (groups.get(name)?.push(item) === undefined) groups.set(name, [item]);
  }
  return groups;
}

export const referenceOf = ({ traits, reference }: KnownAdvert): string =>
  traits?.reference ?? reference;

const reference = (seen: Seen): string => seen.reference;
const title = (seen: Seen): string => seen.title;
const link = (seen: Seen): string => seen.links.join();

const clash = (a: Seen, b: Seen): boolean =>
  haveTwoEmployers(a, b) || areInTwoPlaces(a, b) || areDifferentWork(a, b);

interface Evidence {
  /** What the two must have in common. */
  same: ((seen: Seen) => string)[];
  when(now: Seen, then: Seen, listing: Listing, advert: KnownAdvert): boolean;
}

/**
 * Strongest first. No one thing can be relied on: references change, titles are corrected, and
 * links are shared. A feed gives all of its jobs each time, so a likeness to one that has just gone
 * counts for more than it does in a spreadsheet, which may only be adding to an earlier one.
 */
function evidence(isWhole: boolean, isOnlyUse: (link: string) => boolean): Evidence[] {
  const haveSameWords = (a: Seen, b: Seen): boolean => a.words !== null && a.words === b.words;
  return [
    { same: [reference, title, link], when: sayTheSame },
    { same: [title, link], when: (now, then, _, old) => old.isRecent && sayTheSame(now, then) },
    { same: [reference, title], when: sayTheSame },
    { same: [title], when: (now, then, _, old) => old.isRecent && sayTheSame(now, then) },
    // It has been edited.
    { same: [reference, title, link], when: (now, then) => !clash(now, then) },
    {
      same: [title, link],
      when: (now, then, { hasMadeUpReference }, { isRecent }) =>
        isRecent &&
        !clash(now, then) &&
        (isWhole || hasMadeUpReference || haveSameWords(now, then)),
    },
    { same: [reference, title, link], when: () => true },
    {
      same: [reference],
      when: (now, then, { hasMadeUpReference }) =>
        !hasMadeUpReference ||
        (now.title === then.title && now.words === then.words && !clash(now, then)),
    },
    // Only its link is left to go by.
    {
      same: [link],
      when(now, then, _, { listed }) {
        if (!listed || !isOnlyUse(link(now))) return false;
        const isOwnLink = leadsToOneJob(sharedLink(now, then) ?? "");
        return isWhole
          ? isOwnLink || (now.words === then.words && !clash(now, then))
          : isOwnLink && (now.title === then.title || haveSameWords(now, then));
      },
    },
    // It went in the same run that one like it came.
    {
      same: [title],
      when: (now, then, _, { listed, isOpen }) =>
        isWhole && listed && isOpen && haveOneEmployer(now, then) && !clash(now, then),
    },
  ];
}

/** Sets each listing's `before`, and gives the known adverts that are left over. */
export async function recognise(
  listings: Listing[],
  known: KnownAdvert[],
  isWhole: boolean,
): Promise<KnownAdvert[]> {
  const uses = [
    listings.map(({ seen }) => seen),
    known.flatMap(({ listed, traits }) => (listed && traits ? [traits] : [])),
  ].map((each) => groupBy(each, link));
  const isOnlyUse = (link: string): boolean => uses.every((each) => each.get(link)?.length === 1);
  const left = new Set(known);

  for (const { same, when } of evidence(isWhole, isOnlyUse)) {
    const key = (seen: Seen): string => same.map((part) => part(seen)).join(" ");
    const candidates = groupBy([...left], ({ traits }) => (traits ? key(traits) : ""));
    for await (const listing of yielding(listings.filter(({ before }) => !before))) {
      listing.before = candidates
        .get(key(listing.seen))
        ?.find(
          (old) => left.has(old) && old.traits && when(listing.seen, old.traits, listing, old),
        );
      if (listing.before) left.delete(listing.before);
    }
  }

  const forgotten = new Map([...left].flatMap((old) => (old.traits ? [] : [[old.reference, old]])));
  for (const listing of listings.filter(({ before }) => !before)) {
    // An entry with no reference may have been stored under its link and title.
    const { applyUrl, title } = listing.item.advert;
    const old =
      forgotten.get(listing.seen.reference) ?? forgotten.get(digest(`${applyUrl} ${title}`));
    if (old && left.delete(old)) listing.before = old;
  }
  return [...left];
}

/** The listings that repeat another. Of each such set, the one whose job is already open is kept. */
export async function findRepeats(listings: Listing[]): Promise<Set<Listing>> {
  const standing = ({ before }: Listing): number => (before?.isOpen ? 2 : before ? 1 : 0);
  const repeats = new Set<Listing>();
  for (const namesakes of groupBy(listings, ({ seen }) => seen.title).values()) {
    const kept: Listing[] = [];
    for await (const listing of yielding(namesakes.sort((a, b) => standing(b) - standing(a)))) {
      if (kept.some(({ seen }) => sayTheSame(seen, listing.seen))) repeats.add(listing);
      else kept.push(listing);
    }
  }
  return repeats;
}
