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

/**
 * Makes the output, unless it was last made from these same sources.
 * @param {string} output
 * @param {string[]} sources
 * @param {() => void} make
 * @returns {Promise<void>}
 */
export async function whenStale(output, sources, make) {
  const stamps = join(root, ".cache/made");
  const stamp = join(stamps, output.replaceAll("/", "-"));
  mkdirSync(stamps, { recursive: true });
  const unlock = await takeTurn(stamp);
  const now = fingerprint([...sources, "package-lock.json"]);
  const made = existsSync(join(root, output)) && existsSync(stamp);
  if (!made || readFileSync(stamp, "utf8") !== now) {
    console.error(`Making ${output}`);
    writeFileSync(stamp, "unfinished");
    make();
    writeFileSync(stamp, now);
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
  sources.forEach(add);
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
