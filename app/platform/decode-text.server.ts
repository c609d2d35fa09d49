import { Refusal } from "~/lib/errors";

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const blockSize = 64 * 1024;
const longestLine = 16 * blockSize;
const [lineFeed, carriageReturn] = [0x0a, 0x0d];

const utf8 = new TextDecoder("utf-8", { fatal: true });
const windows1252 = new TextDecoder("windows-1252");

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

/** Without a byte-order mark, UTF-16 shows itself by the zero in every Latin letter. */
function utf16Decoder(start: Buffer): TextDecoder | undefined {
  const [first, second, third, fourth] = start;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) {
    return new TextDecoder("utf-16le");
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0)) {
    return new TextDecoder("utf-16be");
  }
  return undefined;
}

/** Falls back line by line, so rows pasted from an older file do not garble the rest. */
function decodeLines(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    const lines = bytes.toString("latin1").split(/(?<=[\r\n])/);
    if (lines.length > 1)
      return lines.map((line) => decodeLines(Buffer.from(line, "latin1"))).join("");
    // Without `stream`, some versions of Node read this as Latin-1 and lose curly quotes.
    return windows1252.decode(bytes, { stream: true });
  }
}

async function* decodeBlocks(source: Bytes): AsyncGenerator<string> {
  let utf16: TextDecoder | undefined;
  let held: Buffer | undefined;
  for await (const block of blocks(source)) {
    if (!held) utf16 = utf16Decoder(block);
    held ??= Buffer.alloc(0);
    if (utf16) {
      yield utf16.decode(block, { stream: true });
      continue;
    }
    held = Buffer.concat([held, block]);
    const end = Math.max(held.lastIndexOf(lineFeed), held.lastIndexOf(carriageReturn)) + 1;
    yield decodeLines(held.subarray(0, end));
    held = held.subarray(end);
    if (held.length > longestLine) throw notText();
  }
  if (held) yield decodeLines(held);
}

function notText(): Refusal {
  return new Refusal("This is not a CSV file. Unzip it, or save it as CSV, and try again.");
}

/** Streams UTF-8, UTF-16 or Windows-1252 as text in which every line ends with "\n". */
export async function* decodeText(source: Bytes): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const text of decodeBlocks(source)) {
    if (text.includes("\0")) throw notText();
    if (!text) continue;
    const start = afterReturn && text.startsWith("\n") ? 1 : 0;
    afterReturn = text.endsWith("\r");
    yield text.slice(start).replace(/\r\n?/g, "\n").replaceAll("\ufeff", "");
  }
}
