import { finished } from "node:stream/promises";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import { UserError } from "~/lib/errors";

const mostEntries = 1000;

/** The names in a zip, or undefined if it unpacks to more than this. Throws if it is damaged. */
export async function namesInZip(bytes: Buffer, mostBytes: number): Promise<string[] | undefined> {
  const zip = await yauzl.fromBufferPromise(bytes);
  if (zip.entryCount > mostEntries) return undefined;
  const names: string[] = [];
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    if ((unpacked += entry.uncompressedSize) > mostBytes) return undefined;
    // The size is only a claim. Reading an entry fails as soon as it outgrows its claim.
    await finished((await zip.openReadStreamPromise(entry)).resume());
    names.push(entry.fileName);
  }
  return names;
}

/** A zip on disk, by the paths inside it. Reading a file checks it against its checksum. */
export type ZipFiles = Map<string, () => AsyncIterable<Buffer>>;

export async function withZip<Result>(
  path: string,
  read: (files: ZipFiles) => Promise<Result>,
): Promise<Result> {
  const damaged = new UserError("It is not a whole zip file. It may have been cut off or damaged.");
  const refuse = (): never => {
    throw damaged;
  };
  const zip = await yauzl.openPromise(path, { autoClose: false }).catch(refuse);

  async function* contents(entry: yauzl.Entry): AsyncGenerator<Buffer> {
    let checksum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk as Buffer, checksum);
        yield chunk as Buffer;
      }
    } catch {
      refuse();
    }
    if (checksum !== entry.crc32) refuse();
  }

  async function list(): Promise<ZipFiles> {
    const files: ZipFiles = new Map();
    for await (const entry of zip.eachEntry()) {
      if (!entry.fileName.startsWith("__MACOSX/")) files.set(entry.fileName, () => contents(entry));
    }
    return files;
  }

  try {
    return await read(await list().catch(refuse));
  } finally {
    zip.close();
  }
}
