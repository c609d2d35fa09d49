import { fetchRegion } from "~/features/region-import/fetch-region.server";
import {
  importPlaces,
  importTimetable,
  type NamedFile,
} from "~/features/region-import/import-region.server";
import { UserError } from "~/lib/errors";
import { withSiteDatabase } from "../database/site-database";
import { keepMemoryLow } from "../keep-memory-low";

keepMemoryLow();

const named = (path: string): NamedFile => ({ path, name: path });

export function places(file: string): Promise<void> {
  return withSiteDatabase(async () => console.log(await importPlaces(named(file), console.error)));
}

export function timetable(files: string[], options: { everywhere?: boolean }): Promise<void> {
  return withSiteDatabase(async () =>
    console.log(await importTimetable(files.map(named), options, console.error)),
  );
}

export function fetchAll(): Promise<void> {
  return withSiteDatabase(async () => {
    const problems = await fetchRegion(console.log);
    if (problems.length > 0) throw new UserError(problems.join("\n"));
  });
}
