import { invariant, UserError } from "~/lib/errors";
import { copyOfCell } from "~/platform/formats/delimited-text.server";
import { BadRow, readTime, type ReadTable } from "./gtfs-table.server";

/** Enough for a county ten times as busy, and within 400 MB. */
export const mostCalls = 4_000_000;

export const tooLarge = `More than ${mostCalls.toLocaleString("en-GB")} stop times would be kept, which is too many.`;

export interface Call {
  /** Negative for a stop that is not kept. */
  stop: number;
  boards: boolean;
  alights: boolean;
  arrives: number;
  departs: number;
}

export const farAway = -1;
export const unknownStop = -2;
const blank = -1;
const width = 6;

/** Times between timing points are spread evenly. Calls with none on one side are left out. */
function fillBlanks(calls: Call[]): Call[] {
  let before = -1;
  for (const [index, call] of calls.entries()) {
    if (call.arrives === blank) continue;
    const from = calls[before]?.departs;
    for (let step = 1; from !== undefined && before + step < index; step++) {
      const time = Math.round(from + ((call.arrives - from) * step) / (index - before));
      Object.assign(invariant(calls[before + step], "a call between two others"), {
        arrives: time,
        departs: time,
      });
    }
    before = index;
  }
  return calls.filter(({ arrives }) => arrives !== blank);
}

/**
 * By trip, the way to get its calls at these stops, in order. A repeated trip keeps them all, because
 * its times count from its first. The file need not be in order, and is too big to hold as objects.
 */
export async function readCalls(
  read: ReadTable,
  stops: Map<string, number>,
  isRepeated: (trip: string) => boolean,
  spoil: (trip: string) => void,
): Promise<Map<string, () => Call[]>> {
  // Memory is taken only as this fills. Each row starts with where its trip's last one is.
  const rows = new Int32Array(mostCalls * width);
  const trips = new Map<string, { last: number }>();
  let end = 0;

  const needed = ["trip_id", "stop_id", "stop_sequence", "arrival_time", "departure_time"];
  const columns = { needed, optional: ["pickup_type", "drop_off_type"], spoil };
  await read(
    "stop_times.txt",
    columns,
    ([id = "", stopId = "", order = "", arrival, departure, pickUp, dropOff]) => {
      if (!/^\d{1,9}$/.test(order)) throw new BadRow(`"${order}" is not a stop_sequence.`);
      const stop = stops.get(stopId) ?? unknownStop;
      if (stop === farAway && !isRepeated(id)) return;
      if (end === rows.length) throw new UserError(tooLarge);
      const trip = trips.get(id) ?? { last: -1 };
      if (trip.last < 0) trips.set(copyOfCell(id), trip);
      const times = [arrival || departure, departure || arrival].map((time) =>
        time ? readTime(time) : blank,
      );
      const rules = (pickUp === "1" ? 0 : 1) + (dropOff === "1" ? 0 : 2);
      rows.set([trip.last, Number(order), stop, rules, ...times], end);
      trip.last = end;
      end += width;
    },
  );

  function callsUpTo(last: number): Call[] {
    const calls: (Call & { order: number })[] = [];
    for (let at = last; at >= 0; at = rows[at] ?? -1) {
      const [, order = 0, stop = 0, rules = 0, arrives = 0, departs = 0] = rows.subarray(
        at,
        at + width,
      );
      calls.push({ order, stop, boards: rules % 2 === 1, alights: rules > 1, arrives, departs });
    }
    return fillBlanks(calls.sort((a, b) => a.order - b.order));
  }
  return new Map([...trips].map(([id, { last }]) => [id, () => callsUpTo(last)]));
}
