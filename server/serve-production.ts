import { closeDatabase } from "~/platform/db.server";
import { log } from "~/platform/log.server";
import { settings } from "~/platform/settings.server";
import { prepareDatabase } from "./database/prepare";
import { listen } from "./http/listen";
import { productionBuild } from "./http/production-build";
import { keepMemoryLow } from "./keep-memory-low";
import { runSite } from "./run-site";

export async function serveProduction(): Promise<void> {
  keepMemoryLow();
  const { port, host } = settings();
  const listener = await listen(port, host);
  const [applied, build] = await Promise.all([prepareDatabase(), productionBuild()]);
  await runSite(listener, build, closeDatabase);
  log.info({ port: listener.port, migrations: applied }, "listening");
}
