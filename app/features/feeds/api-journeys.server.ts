import { z } from "zod";
import type { Place } from "~/features/places/place";
import {
  dayAfter,
  dayBefore,
  firstJourney,
  lastJourney,
  type Journey,
} from "~/features/travel/plan-journey";
import { currentTimetable } from "~/features/travel/timetable.server";
import { londonTime } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { apiPlace, type ApiPlace } from "./api-schemas.server";
import { readPlace } from "./exact-search.server";

const withOffset = z.iso.datetime({ offset: true });

/** A time with no offset is London's. An offset's "+" arrives as a space unless it was escaped. */
function readTime(parameter: string, text: string): Date {
  const iso = text.replace(" ", "+").replace(/T(\d\d:\d\d)(?=[Z+-])/, "T$1:00");
  const time = withOffset.safeParse(iso).success ? new Date(iso) : londonTime(text);
  if (time && /^20/.test(text)) return time;
  throw new UserError(`The parameter ${parameter} must be a time such as 2027-03-01T08:00:00Z.`);
}

export async function findApiJourney(
  parameters: URLSearchParams,
): Promise<{ journey: Journey | null; from?: ApiPlace; to?: ApiPlace }> {
  const [arriveBy, leaveAfter] = [parameters.get("arriveBy"), parameters.get("leaveAfter")];
  if (!arriveBy === !leaveAfter) throw new UserError("Give either arriveBy or leaveAfter.");
  const time = arriveBy ? readTime("arriveBy", arriveBy) : readTime("leaveAfter", leaveAfter ?? "");
  const ends = {
    from: await readPlace("from", parameters.get("from")),
    to: await readPlace("to", parameters.get("to")),
  };
  if (ends.from.wholeRegion || ends.to.wholeRegion)
    throw new UserError("A journey needs a place at each end, and not the whole region.");
  const network = (await currentTimetable())?.network;
  const isInDoubt = (place: Place): boolean =>
    place.approximate || (place.outsideRegion && !/\d/.test(place.name));
  const doubts = Object.fromEntries(
    Object.entries(ends).flatMap(([end, place]) =>
      isInDoubt(place) ? [[end, apiPlace.parse(place)]] : [],
    ),
  );
  if (!network) return { ...doubts, journey: null };
  return {
    ...doubts,
    journey: arriveBy
      ? lastJourney(network, ends, dayBefore(time))
      : firstJourney(network, ends, dayAfter(time)),
  };
}
