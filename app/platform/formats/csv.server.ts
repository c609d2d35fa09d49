import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { toLondonInput } from "~/lib/dates";

export type CsvRow = (string | number | Date | null | undefined)[];

/** Excel would run the first kind as a formula, and turn the second into a number or a date. */
const misreadByExcel = /^\s*[=+\-@]|^[\d\s.,:/()%£e+-]+$/i;
const longestFormulaText = 255;

/** Writes risky text as a formula whose value is that text, so Excel shows it exactly as typed. */
function asTyped(text: string): string {
  if (!misreadByExcel.test(text)) return text;
  if (text.length > longestFormulaText || text.includes("\n")) return `'${text}`;
  return `="${text.replaceAll('"', '""')}"`;
}

function toBytes(rows: CsvRow[]): Buffer {
  return Buffer.from(
    stringify(rows, {
      record_delimiter: "windows",
      // A semicolon starts a new cell in some countries' Excel.
      quoted_match: /[\n;\t]/,
      cast: { string: asTyped, date: (date) => toLondonInput(date).replace("T", " ") },
    }),
  );
}

/** Each chunk is a write to the network, which costs far more than a row does. */
const rowsInAChunk = 200;

async function* lines(rows: AsyncIterable<CsvRow> | Iterable<CsvRow>): AsyncGenerator<Buffer> {
  // Without this mark, Excel reads UTF-8 as Windows-1252.
  yield Buffer.from("\uFEFF");
  const waiting: CsvRow[] = [];
  for await (const row of rows) {
    if (waiting.push(row) === rowsInAChunk) yield toBytes(waiting.splice(0));
  }
  if (waiting.length > 0) yield toBytes(waiting);
}

/** A CSV file that opens properly in Excel. The first row is the headings. */
export function csvStream(rows: AsyncIterable<CsvRow> | Iterable<CsvRow>): Readable {
  return Readable.from(lines(rows));
}

/** Every row of an ordered query, without holding them all in memory. */
export async function* inBatches<Row>(
  fetch: (range: { skip: number; take: number }) => Promise<Row[]>,
  batchSize = 500,
): AsyncGenerator<Row> {
  for (let skip = 0; ; skip += batchSize) {
    const batch = await fetch({ skip, take: batchSize });
    yield* batch;
    if (batch.length < batchSize) return;
  }
}
