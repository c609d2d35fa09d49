import "./built";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { packagePath } from "../../server/package-root";

/** Starts the built `makers` command in a process of its own, with only the given settings. */
export function startMakers(args: string[], settings: Record<string, string | undefined> = {}) {
  return startNode([packagePath("build/cli/cli.js"), ...args], {
    ...settings,
    NODE_ENV: "production",
  });
}

export function startNode(args: string[], settings: Record<string, string | undefined>) {
  const child = spawn(process.execPath, args, {
    env: { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR, ...settings },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const finished = once(child, "close").then(([status]) => ({ status, output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await finished;
  });

  /** Waits until it prints a match, and gives the pattern's first group. */
  const printed = (pattern: RegExp) =>
    vi.waitFor(
      () => pattern.exec(output)?.[1] ?? Promise.reject(new Error(`It printed only:\n${output}`)),
      { timeout: 100_000 },
    );
  return { child, finished, printed };
}

export function runMakers(...args: Parameters<typeof startMakers>) {
  return startMakers(...args).finished;
}
