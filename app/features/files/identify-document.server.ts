import { finished } from "node:stream/promises";
import { promisify } from "node:util";
import { fileTypeFromBuffer } from "file-type";
import yauzl from "yauzl";
import { topLevelNames } from "./compound-file";
import type { documentTypes } from "./file";

const maxZipEntries = 1000;
/** Text packs tightly, but there is little of it. Pictures are large, but hardly pack at all. */
const maxUnpackedBytes = (packed: number): number => 20 * 1024 * 1024 + packed * 4;

/** What kind of document the bytes are, whatever the file is called. */
export async function identifyDocument(
  bytes: Buffer,
): Promise<keyof typeof documentTypes | undefined> {
  try {
    // Zip files are kept from the sniffer, which would start to unpack them.
    const kind = bytes.toString("latin1", 0, 2) === "PK" ? "zip" : await sniff(bytes);
    if (kind === "pdf") return "pdf";
    if (kind === "cfb" && topLevelNames(bytes).includes("WordDocument")) return "doc";
    if (kind === "zip" && (await isDocx(bytes))) return "docx";
  } catch {
    // Everything above works in memory, so an error can only mean a damaged file.
  }
  return undefined;
}

async function sniff(bytes: Buffer): Promise<string | undefined> {
  return (await fileTypeFromBuffer(bytes.subarray(0, 64)))?.ext;
}

async function isDocx(bytes: Buffer): Promise<boolean> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(bytes);
  if (zip.entryCount > maxZipEntries) return false;
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on("entry", (entry: yauzl.Entry) => entries.push(entry));
    zip.on("end", resolve).on("error", reject);
  });

  const has = (name: RegExp): boolean => entries.some(({ fileName }) => name.test(fileName));
  const isWord = has(/^\[Content_Types\]\.xml$/i) && has(/^word\/document\d*\.xml$/i);
  const hasMacros = has(/vbaProject\.bin$/i);
  const unpacked = entries.reduce((total, entry) => total + entry.uncompressedSize, 0);
  if (!isWord || hasMacros || unpacked > maxUnpackedBytes(bytes.length)) return false;

  // The sizes are only claims. Reading an entry fails as soon as it outgrows its claim.
  const read = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  for (const entry of entries) await finished((await read(entry)).resume());
  return true;
}
