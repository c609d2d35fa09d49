import { Readable } from "node:stream";
import Papa from "papaparse";
import { UserError } from "~/lib/errors";
import { decodeText } from "./decode-text.server";

const longestRow = 1024 * 1024;

/** A cell is a slice of the block that it was read in, and would keep all of that in memory. */
export function detached(cell: string): string {
  return Buffer.from(cell).toString();
}

/** For published data of millions of rows, which `readRows` would take minutes over. */
export function eachRow(
  source: AsyncIterable<Uint8Array>,
  take: (cells: string[], line: number) => void,
): Promise<void> {
  const text = Readable.from(decodeText(source));
  let [line, unread] = [0, 0];
  text.on("data", (block: string) => (unread += block.length));
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(text, {
      newline: "\n",
      delimitersToGuess: [",", ";", "\t"],
      skipEmptyLines: true,
      chunk({ data, errors }) {
        if (data.length > 0) unread = 0;
        if (unread > longestRow || errors.some(({ code }) => code === "MissingQuotes")) {
          throw new UserError(`A quotation mark (") after line ${line} is never closed.`);
        }
        for (const cells of data) take(cells, ++line);
      },
      complete: () => resolve(),
      error: reject,
    });
  }).finally(() => text.destroy());
}
