import { pipeline, Readable } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import { UserError } from "~/lib/errors";
import { decodeText } from "./decode-text.server";

export interface Row {
  /** Where the row starts in the file, counted from 1. */
  line: number;
  /** As a spreadsheet would number it, where a cell may hold several lines. */
  number: number;
  /** Trimmed. */
  cells: string[];
}

const delimiters = [",", ";", "\t", "|"];
const sampleLength = 16 * 1024;

const lenient: Options = {
  record_delimiter: "\n",
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1024 * 1024,
};

/** How well a delimiter fits: the most rows that it splits into the same number of cells. */
function fit(sample: string, delimiter: string): number {
  const rows = parseAll(sample, { ...lenient, delimiter, skip_records_with_error: true, to: 50 });
  const widths = rows.map((cells) => cells.length).filter((width) => width > 1);
  // Between two that split as many rows, the one that gives more cells wins.
  const score = (width: number): number =>
    widths.filter((other) => other === width).length + width / 1000;
  return Math.max(0, ...widths.map(score));
}

function chooseDelimiter(sample: string): string {
  const fits = delimiters.map((delimiter) => fit(sample, delimiter));
  return delimiters[fits.indexOf(Math.max(...fits))] ?? ",";
}

/** Excel keeps a leading zero when a cell is written as ="01271". */
function cleanCell(cell: string): string {
  return cell.trim().replace(/^="(.*)"$/, "$1");
}

/**
 * Streams the rows of a CSV file as people really save it: in any common encoding, split by commas,
 * semicolons, tabs or bars. Blank rows are left out. Throws a UserError for a file it cannot read.
 */
export async function* readRows(source: Parameters<typeof decodeText>[0]): AsyncGenerator<Row> {
  const text = decodeText(source);
  let sample = "";
  while (sample.length < sampleLength) {
    const next = await text.next();
    if (next.done) break;
    sample += next.value;
  }

  const declared = /^"?sep=(.)"?(?=\n)/i.exec(sample);
  const delimiter = declared?.[1] ?? chooseDelimiter(sample.slice(0, sampleLength));
  async function* whole(): AsyncGenerator<string> {
    yield sample.slice(declared?.[0].length);
    yield* text;
  }
  const parser = parse({ ...lenient, delimiter });
  // A failure destroys the parser, so the loop below throws it.
  pipeline(Readable.from(whole()), parser, () => undefined);

  let [line, number] = [1, 1];
  try {
    for await (const record of parser as AsyncIterable<string[]>) {
      const cells = record.map(cleanCell);
      if (cells.some(Boolean)) yield { line, number, cells };
      number++;
      line += record.join("").split("\n").length;
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(
      error.code === "CSV_MAX_RECORD_SIZE"
        ? `Line ${line} is too long, or has a quotation mark (") that is never closed.`
        : `A quotation mark (") on or after line ${line} is never closed.`,
    );
  }
}

function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/\(.*?\)|[^\p{L}\p{N}]/gu, "");
}

/**
 * Which cell of a heading row holds each column, given the headings that it may have, best first.
 * Case, spaces, punctuation and notes in brackets are ignored: "Post Code *" matches "postcode".
 * Try it on each row in turn to get past titles.
 */
export function findColumns<Column extends string>(
  cells: readonly string[],
  headings: Record<Column, readonly string[]>,
): Partial<Record<Column, number>> {
  const keys = cells.map(headingKey);
  const columns: Partial<Record<Column, number>> = {};
  for (const column of Object.keys(headings) as Column[]) {
    const key = headings[column].map(headingKey).find((heading) => keys.includes(heading));
    if (key !== undefined) columns[column] = keys.indexOf(key);
  }
  return columns;
}
