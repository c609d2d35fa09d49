import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cp, mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { packagePath } from "../../server/package-root";
import { createServerDatabase, serverUrl } from "./setup/database-server";

/** A folder that is removed when the run ends. */
export function scratchDirectory() {
  return mkdtemp(join(inject("run").directory, "s-"));
}

/** A further database for one test, with no tables. */
export async function blankDatabase() {
  if (serverUrl) return createServerDatabase(newName());
  const { url, child } = await startEmbeddedProcess(await scratchDirectory());
  onTestFinished(() => void child.kill());
  return url;
}

/** A further database, with tables and no rows, that lasts as long as the worker. */
export async function migratedDatabase() {
  const { directory, template } = inject("run");
  if (serverUrl) return createServerDatabase(newName(), template);
  const copy = await scratchDirectory();
  await cp(join(directory, template), copy, { recursive: true });
  return (await startEmbeddedProcess(copy)).url;
}

export async function startEmbeddedProcess(dataDir: string) {
  const child = fork(packagePath("tests/support/setup/embedded-process.ts"), [dataDir], {
    execArgv: ["--import", "tsx"],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.once("message", resolve);
    child.once("exit", () => reject(new Error("The embedded database did not start.")));
  });
  return { url, child };
}

function newName() {
  return `${inject("run").template}_${randomBytes(4).toString("hex")}`;
}
