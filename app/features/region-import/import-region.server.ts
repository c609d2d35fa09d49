import { readPlacesFile, surroundings } from "~/features/places/places-file.server";
import { savePlaces } from "~/features/places/save-places.server";
import { readSite } from "~/features/site/site-state.server";
import { addFeed } from "~/features/travel/gtfs/read-gtfs.server";
import { daysCovered, type Timetable } from "~/features/travel/timetable";
import { hasRunOut, saveTimetable } from "~/features/travel/timetable.server";
import { formatDate, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { plural } from "~/lib/text/text";
import { withZip } from "~/platform/formats/zip.server";
import { requireFile } from "~/platform/require-file.server";
import { relocate } from "./relocate.server";

export type Progress = (line: string) => void;

/** A file on disk, and what to call it. */
export interface NamedFile {
  path: string;
  name: string;
}

async function reading<Result>(
  { path, name }: NamedFile,
  progress: Progress,
  read: (progress: (file: string, rows: number) => void) => Promise<Result>,
): Promise<Result> {
  try {
    if ((await requireFile(path)) === 0) throw new UserError("It is empty.");
    progress(`Reading ${name}`);
    return await read((file, rows) => progress(`${plural(rows, "row")} so far, now in ${file}`));
  } catch (error) {
    throw error instanceof UserError
      ? new UserError(`${name}: ${error.message} Nothing was changed.`)
      : error;
  }
}

/** Gives a sentence that says what it did. */
export async function importPlaces(file: NamedFile, progress: Progress): Promise<string> {
  const places = await reading(file, progress, (onRows) => readPlacesFile(file.path, onRows));
  await savePlaces(places, new Date());
  const { companiesMoved, jobsMoved } = await relocate();
  const loaded = `${plural(places.settlements.length, "place")} and ${plural(places.postcodes.size, "postcode")}`;
  return `Loaded ${loaded}. Moved ${plural(companiesMoved, "company")} and ${plural(jobsMoved, "job")}.`;
}

export async function importTimetable(
  files: NamedFile[],
  { everywhere = false, fetched = false },
  progress: Progress,
): Promise<string> {
  const timetable: Timetable = { stops: [], services: [], routes: [] };
  const now = new Date();
  const old = (await readSite()).timetable;
  const isWorking = old !== undefined && old.origin !== "demo" && !hasRunOut(old, now);
  const remarks: string[] = [];
  let senseless = 0;
  for (const file of files) {
    const earlier = timetable.routes.length;
    senseless += await reading(file, progress, (onRows) =>
      withZip(file.path, (zip) =>
        addFeed(timetable, zip, everywhere ? null : surroundings, onRows),
      ),
    );
    // Each is judged alone, since a current file would hide another's age.
    const { lastDay } = daysCovered({ ...timetable, routes: timetable.routes.slice(earlier) });
    if (!lastDay || lastDay > londonDay(now)) continue;
    const ranOut = `${file.name} ran out on ${formatDate(lastDay)}.`;
    // An old sample from elsewhere is still worth loading, to try the planner on.
    if (fetched || (isWorking && !everywhere))
      throw new UserError(`${ranOut} Nothing was changed.`);
    if (files.length > 1) remarks.push(ranOut);
  }
  const { lastDay } = daysCovered(timetable);
  if (!lastDay)
    throw new UserError("No trip in the timetable runs on any day. Nothing was changed.");
  const isOver = lastDay <= londonDay(now);
  await saveTimetable(timetable, fetched ? "fetched" : "file", now);
  const trips = timetable.routes.reduce((sum, { services }) => sum + services.length, 0);
  return [
    `Loaded ${plural(trips, "trip")} between ${plural(timetable.stops.length, "stop")}.`,
    `The timetable ${isOver ? "ran" : "runs"} out on ${formatDate(lastDay)}.`,
    ...remarks,
    ...(senseless > 0
      ? [
          `Left out ${plural(senseless, "trip")} with a row that cannot be read, an unknown line, calendar or stop, or times that run backwards.`,
        ]
      : []),
  ].join(" ");
}
