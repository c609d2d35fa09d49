// Plain JavaScript that needs no packages, because it runs before any are installed.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const noTelemetry = { CHECKPOINT_DISABLE: "1", DO_NOT_TRACK: "1", PRISMA_HIDE_UPDATE_MESSAGE: "1" };

/**
 * Runs a program in the package's folder. If it fails, this process ends with the same status.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @param {{ quiet?: boolean }} [options] A quiet program's output is shown only if it fails.
 * @returns {void}
 */
export function run(program, args, env = {}, { quiet = false } = {}) {
  const { status, error, output } = spawnSync(program, args, {
    cwd: root,
    stdio: quiet ? "pipe" : "inherit",
    env: { ...process.env, ...noTelemetry, ...env },
    shell: program === "npm" && process.platform === "win32",
  });
  if (error) throw error;
  if (status === 0) return;
  if (quiet) console.error(output.join(""));
  process.exit(status ?? 1);
}
