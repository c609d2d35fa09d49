import { addDaysTo, dateToDay, londonDay, londonTime, weekdayOf } from "~/lib/dates";
import { invariant } from "~/lib/errors";
import type { Network } from "./network";

export const weekdayNames = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"] as const;

export interface WorkingHours {
  hoursFrom: string | null;
  hoursTo: string | null;
  days: string[];
  /** The first day of work, if that is fixed. */
  startsOn: Date | null;
}

export interface Shift {
  day: string;
  starts: Date;
  ends: Date;
}

/** A bank holiday's buses would mislead, so a day with far fewer than the next week's is passed over. */
function isUsual(network: Network, day: string): boolean {
  const trips = network.tripsOn(day).count;
  return trips > 0 && trips >= 0.75 * network.tripsOn(addDaysTo(day, 7)).count;
}

/** The next usual working day that the timetable covers. With no hours it is 9 to 5, Monday to Friday. */
export function nextShift(
  { network, firstDay, lastDay }: { network: Network; firstDay: string; lastDay: string },
  { hoursFrom, hoursTo, days, startsOn }: WorkingHours,
  now: Date,
): Shift {
  const worked: readonly string[] = days.length > 0 ? days : weekdayNames.slice(0, 5);
  const fixed = startsOn && dateToDay(startsOn) <= lastDay ? dateToDay(startsOn) : "";
  const first = invariant([addDaysTo(londonDay(now), 1), firstDay, fixed].sort().at(-1), "a day");
  const candidates = Array.from({ length: 21 }, (_, ahead) => addDaysTo(first, ahead)).filter(
    (day) => worked.includes(invariant(weekdayNames.at(weekdayOf(day) - 1), "a weekday")),
  );
  const day =
    candidates.find((each) => isUsual(network, each)) ?? invariant(candidates[0], "a day");
  const [from, to] = [hoursFrom ?? "09:00", hoursTo ?? "17:00"];
  const endDay = to > from ? day : addDaysTo(day, 1);
  return {
    day,
    starts: invariant(londonTime(`${day}T${from}`), "a real start time"),
    ends: invariant(londonTime(`${endDay}T${to}`), "a real finish time"),
  };
}
