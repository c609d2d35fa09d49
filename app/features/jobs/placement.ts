import { formatDate } from "~/lib/dates";

interface PlacementDays {
  startsOn: Date | string | null;
  endsOn: Date | string | null;
}

/** When work experience runs: "5 Jul to 9 Jul 2027", "From 5 Jul 2027", or null if it is not fixed. */
export function placementDates({ startsOn, endsOn }: PlacementDays): string | null {
  if (!startsOn) return null;
  const first = formatDate(startsOn);
  if (!endsOn) return `From ${first}`;
  const last = formatDate(endsOn);
  if (first === last) return first;
  const sameYear = first.slice(-4) === last.slice(-4);
  return `${sameYear ? first.slice(0, -5) : first} to ${last}`;
}
