import { singleton } from "~/lib/singleton";
import { afterCommit } from "./db.server";
import { log } from "./log.server";

const running = singleton("background", () => new Set<Promise<void>>());

/**
 * Starts work once the caller's changes are committed, without making the caller wait. It is lost
 * if it fails or the process dies, so the queue must be able to finish it.
 */
export function inBackground(name: string, work: () => Promise<unknown>): void {
  afterCommit(() => {
    const done: Promise<void> = work()
      .catch((error: unknown) => log.error({ err: error, work: name }, "background work failed"))
      .then(() => void running.delete(done));
    running.add(done);
  });
}

/** Waits for the mail being delivered, and the files being erased, by this process. */
export async function finishBackgroundWork(): Promise<void> {
  while (running.size > 0) await Promise.all(running);
}
