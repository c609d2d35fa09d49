import cluster, { type Worker } from "node:cluster";
import { availableParallelism, totalmem } from "node:os";
import { log } from "~/platform/log.server";

/** A web process, and the one that it may start to read a file. */
const bytesEach = 700 * 1024 ** 2;
/** Each has its own connections to the database. */
const mostByDefault = 4;

export function suitableProcesses(
  cores = availableParallelism(),
  bytes = Math.min(process.constrainedMemory() || Infinity, totalmem()),
): number {
  return Math.max(1, Math.min(cores, Math.floor(bytes / bytesEach), mostByDefault));
}

/**
 * Runs the server in so many processes, which share its port. `serve` should load the site only
 * when it is called, so that the process which looks after the others stays small.
 */
export async function inProcesses(count: number, serve: () => Promise<void>): Promise<void> {
  if (cluster.isPrimary && count > 1) return supervise(count);
  await serve();
  cluster.worker?.send("serving");
}

export function isFirstProcess(): boolean {
  return (cluster.worker?.id ?? 1) === 1;
}

function supervise(count: number): void {
  const serving = new Set<Worker>();
  let stopping = false;

  function stop(): void {
    stopping = true;
    for (const worker of Object.values(cluster.workers ?? {})) worker?.process.kill("SIGTERM");
  }

  cluster.on("message", (worker) => serving.add(worker));
  cluster.on("exit", (worker, code, signal) => {
    if (stopping) return;
    if (serving.delete(worker)) {
      log.error({ code, signal }, "a web process ended, and is being replaced");
      cluster.fork();
    } else {
      // It has said why it could not start, and another would do no better.
      process.exitCode = 1;
      stop();
    }
  });
  process.on("SIGTERM", stop).on("SIGINT", stop);

  // One goes first, so that migrating, and any complaint, happens once.
  cluster.fork().once("message", () => {
    for (let started = 1; started < count && !stopping; started++) cluster.fork();
  });
}
