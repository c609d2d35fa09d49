import { invariant, UserError } from "~/lib/errors";
import { copyOfCell } from "~/platform/formats/delimited-text.server";
import type { Service } from "../timetable";
import { BadRow, readDay, type ReadTable } from "./gtfs-table.server";

const dayColumns = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

/** Either of the two calendar files may stand alone. */
export async function readServices(read: ReadTable): Promise<Map<string, Service>> {
  const services = new Map<string, Service>();
  const serviceCalled = (id: string): Service => {
    if (!services.has(id))
      services.set(copyOfCell(id), { weekdays: [], from: "", to: "", added: [], removed: [] });
    return invariant(services.get(id), "a service");
  };
  // With one of its rows missing, a calendar would promise buses on days when there are none.
  const spoilt: string[] = [];
  const spoil = (id: string): number => spoilt.push(id);

  const hasWeeks = await read(
    "calendar.txt",
    { needed: ["service_id", "start_date", "end_date", ...dayColumns], spoil },
    ([id = "", from = "", to = "", ...days]) => {
      const weekdays = days.flatMap((runs, weekday) => (runs === "1" ? weekday : []));
      Object.assign(serviceCalled(id), { weekdays, from: readDay(from), to: readDay(to) });
    },
  );
  const hasDates = await read(
    "calendar_dates.txt",
    { needed: ["service_id", "date", "exception_type"], spoil },
    ([id = "", date = "", type]) => {
      if (type !== "1" && type !== "2") throw new BadRow(`"${type}" is not an exception_type.`);
      serviceCalled(id)[type === "1" ? "added" : "removed"].push(readDay(date));
    },
  );
  if (!hasWeeks && !hasDates)
    throw new UserError("It has neither calendar.txt nor calendar_dates.txt.");
  for (const id of spoilt) services.delete(id);
  return services;
}
