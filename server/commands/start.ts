import { settings } from "~/platform/settings.server";
import { inProcesses, suitableProcesses } from "../processes";

export function start(): Promise<void> {
  // The demo's mailbox would let anybody sign in as anybody.
  delete process.env.MAKERS_DEMO;
  return inProcesses(settings().webConcurrency ?? suitableProcesses(), async () =>
    (await import("../serve-production")).serveProduction(),
  );
}
