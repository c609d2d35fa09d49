// Compresses the hashed assets once, harder than a server could afford to for each request.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

const folder = "build/client/assets";
/** The top quality would add many seconds to each build for the two map libraries alone. */
const hugeBytes = 400_000;

async function compress(path: string): Promise<void> {
  const bytes = await readFile(path);
  const params = { [constants.BROTLI_PARAM_QUALITY]: bytes.length > hugeBytes ? 7 : 11 };
  await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes, { params }));
  await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: 9 }));
}

const names = (await readdir(folder)).filter((name) => /\.(m?js|p?css|svg|(geo)?json)$/.test(name));
await Promise.all(names.map((name) => compress(join(folder, name))));
