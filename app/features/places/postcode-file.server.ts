import { UserError } from "~/lib/errors";
import { britishIsles, isWithin, type Point } from "~/lib/geography";
import { parsePostcode } from "~/lib/text/postcode";
import { tidyTyped } from "~/lib/text/text";
import { findColumns, type Row } from "~/platform/formats/delimited-text.server";
import { fromGrid } from "./national-grid.server";

export type PostcodeRow =
  | ({ kind: "located"; postcode: string } & Point)
  /** The publisher lists the postcode, but says that it has no position. */
  | { kind: "unlocated" }
  | { kind: "unreadable"; line: number; reason: string };

/** Which cells to read. The coordinates are latitude and longitude, or easting and northing. */
interface Layout {
  postcode: number;
  coordinates: [number, number];
  onGrid: boolean;
  /** How many cells the first row had. */
  width: number;
}

const headings = {
  postcode: ["pcds", "postcode", "pcd", "pcd7", "pcd8", "pc", "postal code"],
  latitude: ["latitude", "lat"],
  longitude: ["longitude", "long", "lng", "lon"],
  easting: ["eastings", "easting", "ea", "oseast1m", "east1m"],
  northing: ["northings", "northing", "no", "osnrth1m", "north1m"],
};

const mostTitleRows = 20;
/** The ONS Postcode Directory's latitude for "no position". */
const noLatitude = 99.999999;

/** Degrees may have a decimal comma. Metres are whole, so a comma in them separates thousands. */
function readNumber(cell: string | undefined, onGrid: boolean): number {
  const text = tidyTyped(cell ?? "").replace(/^'/, "");
  if (!onGrid)
    return /^[+-]?\d*[.,]?\d+(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (/^\d{1,3}([,. ']\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ""));
  return /^\d+([.,]0{1,2})?$/.test(text) ? parseInt(text, 10) : NaN;
}

function layoutOfHeadings(cells: string[]): Layout | undefined {
  const { postcode, latitude, longitude, easting, northing } = findColumns(cells, headings);
  if (postcode === undefined) return undefined;
  const width = cells.length;
  if (latitude !== undefined && longitude !== undefined) {
    return { postcode, coordinates: [latitude, longitude], onGrid: false, width };
  }
  if (easting === undefined || northing === undefined) return undefined;
  return { postcode, coordinates: [easting, northing], onGrid: true, width };
}

/** With no headings, it is Code-Point Open if it has metres, or the quality for "no position". */
function layoutOfData(cells: string[]): Layout | undefined {
  const postcode = cells.findIndex(Boolean);
  if (!parsePostcode(cells[postcode] ?? "")) return undefined;
  const values = cells.slice(postcode + 1, postcode + 4);
  const [quality = NaN, ...grid] = values.map((cell) => readNumber(cell, true));
  const onGrid = quality === 90 || grid.some((metres) => metres > 10_000);
  const first = postcode + (onGrid ? 2 : 1);
  return { postcode, coordinates: [first, first + 1], onGrid, width: cells.length };
}

function readRow({ line, cells }: Row, layout: Layout): PostcodeRow {
  const unreadable = (reason: string): PostcodeRow => ({ kind: "unreadable", line, reason });
  const typed = cells[layout.postcode] ?? "";
  const postcode = parsePostcode(typed);
  if (!postcode) return unreadable(`"${typed}" is not a postcode`);
  // Decimal commas in a comma-separated file would shift every value along.
  if (cells.findLastIndex(Boolean) >= layout.width) return unreadable("it has too many values");

  const { onGrid } = layout;
  const values = layout.coordinates.map((index) => cells[index] ?? "");
  const [a = NaN, b = NaN] = values.map((value) => readNumber(value, onGrid));
  if (values.join("") === "" || a === noLatitude || (a === 0 && b === 0))
    return { kind: "unlocated" };
  if (onGrid && postcode.startsWith("BT")) return unreadable("Northern Ireland has its own grid");

  const isReadable = onGrid
    ? a <= 700_000 && b <= 1_300_000 && a + b > 50_000
    : !Number.isInteger(a);
  const { latitude, longitude } =
    onGrid && isReadable ? fromGrid(a, b) : { latitude: a, longitude: b };
  if (!isReadable || !isWithin({ latitude, longitude }, britishIsles)) {
    const expected = onGrid ? "an easting and a northing" : "a latitude and a longitude";
    return unreadable(`"${values.join('" and "')}" are not ${expected} in the UK`);
  }
  const rounded = (degrees: number): number => Math.round(degrees * 1e6) / 1e6;
  return { kind: "located", postcode, latitude: rounded(latitude), longitude: rounded(longitude) };
}

function filled({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** Reads Code-Point Open, the ONS Postcode Directory, or postcode, latitude and longitude. */
export async function* readPostcodes(rows: AsyncIterable<Row>): AsyncGenerator<PostcodeRow> {
  let layout: Layout | undefined;
  const titleRows: Row[] = [];
  for await (const row of rows) {
    // Files that were joined end to end repeat their headings.
    const isData = layout && parsePostcode(row.cells[layout.postcode] ?? "");
    const headed = isData ? undefined : layoutOfHeadings(row.cells);
    const headless = headed || layout ? undefined : layoutOfData(row.cells);
    // With no headings, an earlier row with as many values was broken data, and not a title.
    if (headless) {
      const broken = titleRows.filter((earlier) => filled(earlier) >= filled(row));
      yield* broken.map((earlier) => readRow(earlier, headless));
    }
    layout = headed ?? layout ?? headless;
    if (layout && !headed) yield readRow(row, layout);
    if (!layout && titleRows.push(row) > mostTitleRows) break;
  }
  if (!layout) {
    throw new UserError(
      "No postcodes were found. It needs the columns postcode, latitude and longitude.",
    );
  }
}
