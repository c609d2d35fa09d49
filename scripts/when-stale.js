import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./run.js";

const stamps = join(root, ".cache/made");

/** @type {(output: string) => string} */
const stampOf = (output) => join(stamps, output.replaceAll("/", "-"));

/**
 * Whether the output was last made from these same sources.
 * @param {string} output
 * @param {string[]} sources
 * @returns {boolean}
 */
export function isFresh(output, sources) {
  if (!existsSync(join(root, output)) || !existsSync(stampOf(output))) return false;
  return readFileSync(stampOf(output), "utf8") === fingerprint(sources);
}

/**
 * @param {string} output
 * @param {string[]} sources
 * @param {() => void} make
 * @returns {Promise<void>}
 */
export async function whenStale(output, sources, make) {
  const stamp = stampOf(output);
  mkdirSync(stamps, { recursive: true });
  const unlock = await takeTurn(stamp);
  if (!isFresh(output, sources)) {
    console.error(`Making ${output}`);
    const madeFrom = fingerprint(sources);
    rmSync(stamp, { force: true });
    make();
    writeFileSync(stamp, madeFrom);
  }
  unlock();
}

/**
 * @param {string[]} sources Files and folders.
 * @returns {string}
 */
function fingerprint(sources) {
  const hash = createHash("sha256");
  /** @type {(path: string) => void} */
  const add = (path) => {
    const found = statSync(join(root, path), { throwIfNoEntry: false });
    if (!found || /\.test\.tsx?$/.test(path)) return;
    if (found.isFile()) hash.update(path).update(readFileSync(join(root, path)));
    else for (const name of readdirSync(join(root, path)).sort()) add(join(path, name));
  };
  [...sources, "package-lock.json"].forEach(add);
  return hash.digest("hex");
}

/**
 * Waits while another process, such as a second test worker, is making the same thing.
 * @param {string} stamp
 * @returns {Promise<() => void>}
 */
async function takeTurn(stamp) {
  const lock = `${stamp}.lock`;
  for (;;) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      return () => rmSync(lock, { force: true });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
    await sleep(200);
    if (!holderIsAlive(lock)) rmSync(lock, { force: true });
  }
}

/**
 * @param {string} lock
 * @returns {boolean}
 */
function holderIsAlive(lock) {
  try {
    const pid = Number(readFileSync(lock, "utf8"));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
