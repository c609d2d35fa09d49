import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import type { Point } from "~/lib/geography";
import { findColumns, streamRows } from "~/platform/formats/delimited-text.server";
import { log } from "~/platform/log.server";

export interface NamedPoint extends Point {
  name: string;
}

const headings = {
  name: ["name", "postcode", "outcode"],
  latitude: ["latitude"],
  longitude: ["longitude"],
};

async function readPoints(path: string): Promise<NamedPoint[]> {
  const points: NamedPoint[] = [];
  let columns: Partial<Record<keyof typeof headings, number>> | undefined;
  for await (const { line, cells } of streamRows(createReadStream(path))) {
    if (!columns) {
      columns = findColumns(cells, headings);
      continue;
    }
    const name = cells[columns.name ?? -1];
    const latitude = Number(cells[columns.latitude ?? -1] || NaN);
    const longitude = Number(cells[columns.longitude ?? -1] || NaN);
    if (!name || Number.isNaN(latitude + longitude)) {
      throw new Error(`Line ${line} needs a name, a latitude and a longitude`);
    }
    points.push({ name, latitude, longitude });
  }
  return points;
}

/** One of the optional tables in REGION_DATA_DIR. A broken one is logged, and never stops a save. */
export async function readRegionTable(
  directory: string | undefined,
  file: "places.csv" | "postcodes.csv" | "outcodes.csv",
): Promise<NamedPoint[]> {
  const path = directory && join(directory, file);
  if (!path || !existsSync(path)) return [];
  try {
    return await readPoints(path);
  } catch (error) {
    log.error({ err: error, path }, "a table of region data could not be read");
    return [];
  }
}
