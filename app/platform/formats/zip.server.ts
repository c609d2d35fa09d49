import { finished } from "node:stream/promises";
import yauzl from "yauzl";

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
