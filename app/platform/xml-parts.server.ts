import { once } from "node:events";
import { promisify } from "node:util";
import { Parser } from "htmlparser2";
import yauzl from "yauzl";

/** Elements and attributes are named without their namespace prefix. */
export interface XmlVisitor {
  open?(name: string, attribute: (name: string) => string | undefined, parent?: string): void;
  /** May come in several pieces. `path` ends with the element that holds the text. */
  text?(text: string, path: readonly string[]): void;
  close?(name: string): void;
}

/** Streams one part past the visitor. A part that is not there has no elements. */
export type ReadPart = (path: string, visitor: XmlVisitor) => Promise<void>;

// A small zip can unpack to gigabytes, and each of these is a way to spend them.
const most = {
  parts: 1000,
  unpackedBytes: 32 * 1024 * 1024,
  elements: 1_500_000,
  depth: 50,
  /** The parser holds a tag whole, attributes and all. */
  charactersBetweenTags: 256 * 1024,
};

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Opens a zip of XML, such as an Office file, to be read in flat memory. The limits span its parts. */
export async function openXmlParts(bytes: Buffer, tooMuch: () => Error): Promise<ReadPart> {
  const zip = await promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer)(bytes);
  if (zip.entryCount > most.parts) throw tooMuch();
  const parts = new Map<string, yauzl.Entry>();
  zip.on("entry", (entry: yauzl.Entry) => parts.set(entry.fileName.toLowerCase(), entry));
  await once(zip, "end");
  const unpack = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  let [unpackedBytes, elements] = [0, 0];

  return async (partPath, visitor) => {
    const part = parts.get(partPath.toLowerCase());
    if (!part) return;
    // The size is only a claim, but reading fails as soon as the part outgrows it.
    unpackedBytes += part.uncompressedSize;
    if (unpackedBytes > most.unpackedBytes) throw tooMuch();

    const path: string[] = [];
    let sinceLastTag = 0;
    const parser = new Parser(
      {
        onopentag(tag, attributes) {
          if (++elements > most.elements || path.length >= most.depth) throw tooMuch();
          sinceLastTag = 0;
          const attribute = (name: string): string | undefined =>
            attributes[name] ??
            Object.entries(attributes).find(([key]) => localName(key) === name)?.[1];
          visitor.open?.(localName(tag), attribute, path.at(-1));
          path.push(localName(tag));
        },
        ontext: (text) => visitor.text?.(text, path),
        onclosetag(tag) {
          path.pop();
          visitor.close?.(localName(tag));
        },
      },
      { xmlMode: true },
    );

    const decoder = new TextDecoder();
    for await (const chunk of await unpack(part)) {
      const text = decoder.decode(chunk as Buffer, { stream: true });
      sinceLastTag += text.length;
      if (sinceLastTag > most.charactersBetweenTags) throw tooMuch();
      parser.write(text);
    }
    parser.end();
  };
}
