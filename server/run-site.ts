import { setTimeout as sleep } from "node:timers/promises";
import { saveViews } from "~/features/companies/views.server";
import { resumeMail } from "~/features/notifications/outbox/deliver-mail.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { log } from "~/platform/log.server";
import { startWorker, stopWorker } from "~/platform/queue.server";
import { tasks } from "~/tasks.server";
import { type Build, createApp } from "./http/app";
import type { Listener } from "./http/listen";

// Hosts commonly kill a process five seconds after asking it to stop.
const requestsMs = 3500;
const mailMs = 500;
const deadlineMs = 4500;

/** Serves pages and works the queue until the process is asked to stop. */
export async function runSite(
  listener: Listener,
  build: Build,
  closeDatabase: () => Promise<void>,
): Promise<void> {
  const app = createApp(build);
  // pg-boss does not await all of its own queries, so a database restart can surface here.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  await resumeMail();
  await startWorker(tasks);

  async function stop(): Promise<void> {
    await Promise.all([listener.drain(requestsMs), stopWorker()]);
    // Mail that is not sent in time stays in the outbox, for the next start.
    await Promise.all([saveViews(), Promise.race([finishBackgroundWork(), sleep(mailMs)])]);
    await closeDatabase();
  }

  let stopping = false;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      // Under npm, Ctrl-C arrives twice.
      if (stopping) return;
      stopping = true;
      log.info({ signal }, "stopping");
      void Promise.race([stop(), sleep(deadlineMs)])
        .catch((error: unknown) => log.error({ err: error }, "could not stop cleanly"))
        .then(() => process.exit());
    });
  }
  listener.answerWith(app);
}
