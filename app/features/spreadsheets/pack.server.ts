import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";

/** For keeping rows until they are imported. As plain JSON, 20,000 are copied so often that they cost 200 MB. */
export async function pack(rows: object): Promise<string> {
  return (await promisify(gzip)(JSON.stringify(rows), { level: 1 })).toString("base64");
}

export async function unpack<Rows>(packed: string): Promise<Rows> {
  return JSON.parse(String(await promisify(gunzip)(Buffer.from(packed, "base64")))) as Rows;
}
