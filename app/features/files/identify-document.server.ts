import type * as Cfb from "cfb";
import { fileTypeFromBuffer } from "file-type";
import type * as Unpdf from "unpdf";
import { parseInSubprocess } from "~/platform/formats/parse-in-subprocess.server";
import { namesInZip } from "~/platform/formats/zip.server";
import type { documentTypes } from "./file";

/** A locked document needs a password to open. */
type Kind = keyof typeof documentTypes | "locked" | "damaged" | undefined;

/** Text packs tightly, but there is little of it. Pictures are large, but hardly pack at all. */
const maxUnpackedBytes = (packed: number): number => 20 * 1024 * 1024 + packed * 4;

/** What kind of document the bytes are, whatever the file is called. */
export async function identifyDocument(bytes: Buffer): Promise<Kind> {
  // Zip files are kept from the sniffer, which would start to unpack them.
  if (bytes.toString("latin1", 0, 2) === "PK") return identifyZip(bytes);
  const type = (await fileTypeFromBuffer(bytes.subarray(0, 64)).catch(() => undefined))?.ext;
  if (type === "cfb") return parseInSubprocess("cfb", identifyCompoundFile, bytes);
  if (type !== "pdf") return undefined;
  return bytes.includes("/Encrypt") ? parseInSubprocess("unpdf", tryToOpenPdf, bytes) : "pdf";
}

async function identifyZip(bytes: Buffer): Promise<Kind> {
  const names = await namesInZip(bytes, maxUnpackedBytes(bytes.length)).catch(() => undefined);
  if (!names) return undefined;
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const isWord = has(/^\[Content_Types\]\.xml$/i) && has(/^word\/document\d*\.xml$/i);
  return isWord && !has(/vbaProject\.bin$/i) ? "docx" : undefined;
}

/** Runs in a subprocess. Old Office files and locked new ones differ only in the names inside. */
function identifyCompoundFile(cfb: typeof Cfb, bytes: Buffer): Kind {
  const file = cfb.parse(bytes);
  if (cfb.find(file, "/EncryptedPackage")) return "locked";
  const word = cfb.find(file, "/WordDocument");
  if (!word) return undefined;
  // This bit is fEncrypted, in [MS-DOC] 2.5.2.
  return (word.content?.[11] ?? 0) & 1 ? "locked" : "doc";
}

/** Runs in a subprocess. A PDF that only forbids editing is encrypted too, but opens for anybody. */
function tryToOpenPdf(unpdf: typeof Unpdf, bytes: Buffer): Promise<Kind> {
  return unpdf.getDocumentProxy(new Uint8Array(bytes)).then(
    () => "pdf",
    (error: unknown) => (/password|encryption/i.test(String(error)) ? "locked" : "damaged"),
  );
}
