import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export interface Running {
  origin: string;
  pid: number;
  /** From starting the process to its first whole page. */
  startMs: number;
  stop(): Promise<void>;
}

const children = new Set<ChildProcess>();
process.on("exit", () => children.forEach((child) => child.kill("SIGKILL")));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function answers(origin: string): Promise<boolean> {
  const response = await fetch(origin).catch(() => null);
  await response?.arrayBuffer();
  return response?.status === 200;
}

/** Starts a Node server on a free loopback port, with only these settings, and waits for its home page. */
export async function startServer(
  args: string[],
  settings: Record<string, string>,
  logPath: string,
): Promise<Running> {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const log = await open(logPath, "w");
  const started = performance.now();
  const child = spawn(process.execPath, args, {
    env: {
      ...settings,
      NODE_ENV: "production",
      HOST: "127.0.0.1",
      PORT: String(port),
      APP_ORIGIN: origin,
    },
    stdio: ["ignore", log.fd, "inherit"],
  });
  children.add(child);
  await log.close();

  while (!(await answers(origin))) {
    if (child.exitCode !== null || performance.now() - started > 60_000) {
      throw new Error(`node ${args.join(" ")} did not start`);
    }
    await sleep(20);
  }
  return {
    origin,
    pid: child.pid ?? 0,
    startMs: performance.now() - started,
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

/** Of the largest, when the server has several processes. */
export function megabytesOf(pid: number): number {
  const sizes = String(execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="]))
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([own, parent, size = 0]) => (own === pid || parent === pid ? size : []));
  return (Math.max(...sizes) * 1024) / 1e6;
}
