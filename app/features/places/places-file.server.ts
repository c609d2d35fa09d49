import { createReadStream } from "node:fs";
import { fileTypeFromFile } from "file-type";
import { UserError } from "~/lib/errors";
import { britishIsles, centreOf, isWithin, milesBetween, widen, type Point } from "~/lib/geography";
import { parsePostcode } from "~/lib/text/postcode";
import { copyOfCell, eachRow, findColumns } from "~/platform/formats/delimited-text.server";
import { withZip } from "~/platform/formats/zip.server";
import { site } from "~/site";
import { isLocal } from "./gazetteer.server";
import { fromGrid, toGrid } from "./national-grid.server";
import type { NamedPoint } from "./region-data.server";
export interface PlacesFile {
  /** The best known first. */
  settlements: NamedPoint[];
  postcodes: Map<string, Point>;
}

/** The region, and some twenty miles around it. */
export const surroundings = widen(site.bounds, 0.45, 0.3);

const mostTitleRows = 20;
const kinds = ["city", "town", "village", "suburban area", "suburb", "hamlet"];
const rankOf = (kind = ""): number => kinds.indexOf(kind.toLowerCase()) + 1 || kinds.length + 1;

const headings = {
  name: ["name"],
  kind: ["kind"],
  latitude: ["latitude", "lat"],
  longitude: ["longitude", "lon"],
};

/** Converting three million points would take a minute, so those far away are passed over in metres. */
function gridTest(): (easting: number, northing: number) => boolean {
  const [x = 0, y = 0] = toGrid(centreOf(surroundings));
  const reach =
    1700 *
    milesBetween(centreOf(surroundings), { longitude: surroundings[0], latitude: surroundings[1] });
  return (easting, northing) => Math.abs(easting - x) < reach && Math.abs(northing - y) < reach;
}

/** Reads Ordnance Survey Open Names, as its zip or one of its CSV files, or a CSV of name, latitude and longitude. */
export async function readPlacesFile(
  path: string,
  progress: (file: string, rows: number) => void,
): Promise<PlacesFile> {
  const settlements: (NamedPoint & { rank: number })[] = [];
  const postcodes = new Map<string, Point>();
  const isNear = gridTest();
  let rows = 0;

  function addSettlement(name: string, kind: string | undefined, point: Point): void {
    if (isWithin(point, surroundings))
      settlements.push({ name: copyOfCell(name.trim()), rank: rankOf(kind), ...point });
  }

  function addOpenName(cells: string[]): boolean {
    const [id, , name = "", , , , type, kind, x, y] = cells;
    const [easting, northing] = [Number(x || NaN), Number(y || NaN)];
    if (Number.isNaN(easting + northing)) return id === "ID";
    if (!isNear(easting, northing)) return true;
    if (type === "populatedPlace") addSettlement(name, kind, fromGrid(easting, northing));
    const postcode = kind === "Postcode" && parsePostcode(name);
    const point = postcode && fromGrid(easting, northing);
    if (point && isWithin(point, surroundings)) postcodes.set(postcode, point);
    return true;
  }

  function readCsv(file: string, source: AsyncIterable<Uint8Array>): Promise<void> {
    let columns: Partial<Record<keyof typeof headings, number>> = {};
    let isOpenNames = false;
    return eachRow(source, (cells, line) => {
      if (++rows % 100_000 === 0) progress(file, rows);
      if (!cells.some((cell) => cell.trim())) return;
      const refuse = (why: string): never => {
        throw new UserError(`${file}, line ${line}: ${why}`);
      };
      if (columns.latitude === undefined) {
        if (addOpenName(cells)) return void (isOpenNames = true);
        if (isOpenNames || line > mostTitleRows)
          refuse(
            "it is not a row of Open Names, and is under no headings for name, latitude and longitude.",
          );
        return void (columns = findColumns(cells, headings));
      }
      const [name, kind, north, east] = Object.keys(headings).map((key) =>
        cells[columns[key as "name"] ?? -1]?.trim(),
      );
      const point = { latitude: Number(north || NaN), longitude: Number(east || NaN) };
      if (!name) return refuse("it has no name.");
      if (!isWithin(point, britishIsles))
        refuse(
          `"${north}" and "${east}" are not a latitude and a longitude in the UK, like 51.08 and -4.06.`,
        );
      addSettlement(name, kind, point);
    });
  }

  if ((await fileTypeFromFile(path))?.ext === "zip") {
    await withZip(path, async (files) => {
      for (const [name, open] of files) {
        if (/\.csv$/i.test(name) && !/(^|\/)doc\//i.test(name)) await readCsv(name, open());
      }
    });
  } else {
    await readCsv("The table", createReadStream(path));
  }
  if (!settlements.some(isLocal))
    throw new UserError(
      `It has no town or village in ${site.region}. It must be Open Names, or have the headings name, latitude and longitude.`,
    );
  return { settlements: settlements.sort((a, b) => a.rank - b.rank), postcodes };
}
