import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { atMost } from "~/lib/at-most";
import { singleton } from "~/lib/singleton";

const mostGrowthBytes = 150 * 1024 * 1024;
const mostMs = 30_000;
const oneAtATime = singleton("reading", () => atMost(1));

/**
 * Has a library read an upload in a thread, so that the site goes on answering. A crafted file can
 * make these libraries take gigabytes, so the thread is stopped if it costs too much, which gives
 * undefined. `read` is sent as source: it can use only its arguments, and name no function.
 */
export function readInThread<Library, Result>(
  packageName: string,
  read: (library: Library, bytes: Buffer) => Result | Promise<Result>,
  bytes: Buffer,
): Promise<Result | undefined> {
  const source = `
    const { parentPort, workerData: { path, bytes } } = require("node:worker_threads");
    Promise.resolve((${read})(require(path), Buffer.from(bytes)))
      .then((result) => parentPort.postMessage(result));`;
  const workerData = { path: createRequire(import.meta.url).resolve(packageName), bytes };

  return oneAtATime(async () => {
    // A limit on the thread's heap would miss its buffers, so the whole process is watched.
    const ceiling = process.memoryUsage.rss() + mostGrowthBytes;
    const deadline = performance.now() + mostMs;
    // What a library prints may quote the file, so it is kept out of the log.
    const thread = new Worker(source, { eval: true, workerData, stdout: true, stderr: true });
    const watch = setInterval(() => {
      if (process.memoryUsage.rss() > ceiling || performance.now() > deadline) {
        void thread.terminate();
      }
    }, 5);
    try {
      return await new Promise<Result | undefined>((resolve, reject) => {
        thread.on("message", resolve).on("error", reject);
        thread.on("exit", () => resolve(undefined));
      });
    } finally {
      clearInterval(watch);
      await thread.terminate();
    }
  });
}
