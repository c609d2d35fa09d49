import { setFlagsFromString } from "node:v8";
import { closeDatabase } from "~/platform/db.server";
import { log } from "~/platform/log.server";
import { settings } from "~/platform/settings.server";
import { prepareDatabase } from "../database/prepare";
import { listen } from "../http/listen";
import { productionBuild } from "../http/production-build";
import { runSite } from "../run-site";

export async function start(): Promise<void> {
  // The demo's mailbox would let anybody sign in as anybody.
  delete process.env.MAKERS_DEMO;
  // Optimising Prisma's WebAssembly takes 55 MB, for code that runs once for each kind of query.
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  // Node would let garbage grow to four times what is in use, which a large import makes 500 MB.
  setFlagsFromString("--heap-growing-percent=30");
  const { port, host } = settings();
  const listener = await listen(port, host);
  const [applied, build] = await Promise.all([prepareDatabase(), productionBuild()]);
  await runSite(listener, build, closeDatabase);
  log.info({ port: listener.port, migrations: applied }, "listening");
}
