import { isAscii } from "node:buffer";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { UserError } from "~/lib/errors";
import { yielding } from "../yielding.server";

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const blockSize = 256 * 1024;
/** Whoever reads the text parses each piece in one go. */
const pieceSize = 4 * 1024;
/** What spreadsheets here save. Given more to choose from, one accent is too little to go on. */
const includeEncodings = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];

async function* blocks(source: Bytes): AsyncGenerator<Buffer> {
  let held = Buffer.alloc(0);
  for await (const chunk of source) {
    held = Buffer.concat([held, chunk]);
    for (; held.length >= blockSize; held = held.subarray(blockSize)) {
      yield held.subarray(0, blockSize);
    }
  }
  yield held;
}

function* piecesOf(block: Buffer): Generator<Buffer> {
  for (let start = 0; start < block.length; start += pieceSize)
    yield block.subarray(start, start + pieceSize);
}

/** Streams UTF-8, UTF-16 or Windows-1252 as text in which every line ends with "\n". */
export async function* decodeText(source: Bytes, ifNotText?: UserError): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let afterReturn = false;
  for await (const block of blocks(source)) {
    // A list may be plain ASCII for thousands of rows before its first accent.
    if (!decoder && (!isAscii(block) || block.includes(0))) {
      const { encoding } = chardet.detect(block, { includeEncodings, maxBytes: blockSize });
      if (encoding && encoding !== "ascii") decoder = iconv.getDecoder(encoding as iconv.Encoding);
    }
    for await (const piece of yielding(piecesOf(block))) {
      const text = decoder?.write(piece) ?? piece.toString();
      if (text.includes("\0")) {
        throw (
          ifNotText ??
          new UserError("This is not a CSV file. Unzip it, or save it as CSV, and try again.")
        );
      }
      const start = afterReturn && text.startsWith("\n") ? 1 : 0;
      afterReturn = text.endsWith("\r");
      yield text.slice(start).replace(/\r\n?/g, "\n").replaceAll("\ufeff", "");
    }
  }
  yield decoder?.end() ?? "";
}
