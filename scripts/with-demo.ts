import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a new demo, from this `makers` script and with none of the shell's settings, for some work. */
export async function withDemo(
  makers: string,
  work: (origin: string) => Promise<void>,
): Promise<void> {
  const cwd = await mkdtemp(join(tmpdir(), "makers-demo-"));
  const demo = spawn(process.execPath, [makers, "demo"], {
    cwd,
    env: { NODE_ENV: "production", PATH: process.env.PATH, PORT: "0", LOG_LEVEL: "warn" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(demo, "close");
  try {
    const origin = await new Promise<string>((resolve, reject) => {
      demo.stdout.on("data", (printed: Buffer) => {
        process.stdout.write(printed);
        const address = /running at (\S+)/.exec(String(printed))?.[1];
        if (address) resolve(address);
      });
      demo.on("close", () => reject(new Error("The demo did not start.")));
    });
    await work(origin);
  } finally {
    demo.kill();
    await ended;
    await rm(cwd, { recursive: true, force: true });
  }
}
