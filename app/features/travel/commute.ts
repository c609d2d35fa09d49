import { hour } from "~/lib/dates";
import type { Point } from "~/lib/geography";
import { yielding } from "~/platform/yielding.server";
import { mostRides, yieldingScan } from "./connection-scan";
import { signOf, type Direction } from "./connections";
import type { Network } from "./network";
import { dayAfter, earliestStart, firstJourney, lastJourney, type Journey } from "./plan-journey";
import type { Shift } from "./shift";
import type { Stop } from "./timetable";
import { walkingTime, type Walk } from "./walking";
import { lastBy, leavesAt, entrySize } from "./profile";

/** Getting to a shift and home again. */
export interface Commute {
  there: Journey | null;
  /** With no way there in time, the first that is too late. */
  tooLate: Journey | null;
  back: Journey | null;
  /** With no way home that day, the first on the next. */
  nextMorning: Journey | null;
  /** The last way home that day, even if it leaves before the shift ends. */
  lastBack: Journey | null;
}

export function planCommute(
  network: Network,
  home: Stop,
  work: Stop,
  { starts, ends }: Shift,
): Commute {
  const [out, homeward] = [
    { from: home, to: work },
    { from: work, to: home },
  ];
  const setOff = new Date(+starts - earliestStart);
  // The day's buses end by four in the morning, which for a night shift is only hours away.
  const night = new Date(Math.max(+dayAfter(new Date(+ends - 4 * hour))[1], +ends + earliestStart));
  const back = firstJourney(network, homeward, [ends, night]);
  const there = lastJourney(network, out, [setOff, starts]);
  return {
    there,
    tooLate: there ? null : firstJourney(network, out, [setOff, dayAfter(starts)[1]]),
    back,
    nextMorning: back ? null : firstJourney(network, homeward, [ends, new Date(+night + 8 * hour)]),
    lastBack:
      walkingTime(home, work) === null ? lastJourney(network, homeward, [starts, night]) : null,
  };
}

/** How long the way to a shift takes. */
export interface Reach {
  minutes: number;
  /** The longer of the waits before and after it. */
  waitMinutes: number;
  onFoot: boolean;
}

export interface Workplace {
  id: string;
  point: Point;
  /** To the stops around it. */
  walks: Walk[];
  shift: Shift;
}

interface Times {
  leaves: number;
  arrives: number;
}

/** One search from home, which then answers for any place and any of these times. */
async function searchFrom(
  network: Network,
  origin: Point,
  direction: Direction,
  workplaces: Workplace[],
  longest: number,
): Promise<(walks: Walk[], date: Date) => { takes: number; waits: number } | null> {
  const timeOf = (date: Date): number => (signOf[direction] * +date) / 1000;
  const [times, margin] = [
    [
      ...new Set(
        workplaces.map(({ shift }) => timeOf(direction === "forward" ? shift.starts : shift.ends)),
      ),
    ],
    earliestStart / 1000,
  ];
  const window = { from: Math.min(...times) - margin, until: Math.max(...times) };
  const { profileAt } = await yieldingScan(
    network,
    { origin, direction, longest, ...window },
    workplaces.flatMap(({ walks }) => walks),
  );

  return (walks, date) => {
    const by = timeOf(date);
    let last: Times = { leaves: by - margin, arrives: Infinity };
    for (const { stop, seconds } of walks) {
      for (let rides = 1; rides <= mostRides; rides++) {
        const profile = profileAt(stop, rides);
        for (
          let index = lastBy(profile, by - seconds);
          leavesAt(profile, index) >= last.leaves;
          index -= entrySize
        ) {
          const leaves = leavesAt(profile, index);
          const arrives = (profile[index] ?? 0) + seconds;
          const isBetter = leaves > last.leaves || arrives < last.arrives;
          if (isBetter && arrives - leaves <= longest) last = { leaves, arrives };
        }
      }
    }
    return last.arrives > by
      ? null
      : { takes: last.arrives - last.leaves, waits: by - last.arrives };
  };
}

/** By id, the workplaces that can be reached by their start and left after their end, each way within the time. */
export async function reachable(
  network: Network,
  home: Point,
  workplaces: Workplace[],
  minutes: number,
): Promise<Map<string, Reach>> {
  const reached = new Map<string, Reach>();
  const longest = minutes * 60;
  for (const day of new Set(workplaces.map(({ shift }) => shift.day))) {
    const thatDay = workplaces.filter(({ shift }) => shift.day === day);
    const wayThere = await searchFrom(network, home, "forward", thatDay, longest);
    const wayBack = await searchFrom(network, home, "backward", thatDay, longest);

    for await (const { id, point, walks, shift } of yielding(thatDay)) {
      const onFoot = walkingTime(home, point);
      if (onFoot !== null && onFoot <= longest) {
        reached.set(id, { minutes: onFoot / 60, waitMinutes: 0, onFoot: true });
        continue;
      }

      const there = wayThere(walks, shift.starts);
      const back = there && wayBack(walks, shift.ends);
      if (!there || !back) continue;
      const waitMinutes = Math.round(Math.max(there.waits, back.waits) / 60);
      reached.set(id, { minutes: Math.ceil(there.takes / 60), waitMinutes, onFoot: false });
    }
  }
  return reached;
}
