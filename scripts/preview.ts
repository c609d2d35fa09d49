// The demo's data and the production build, served by remix-serve in place of our own server.
import { createRequire } from "node:module";
import { startWorker, stopWorker } from "~/platform/queue.server";
import { tasks } from "~/tasks.server";
import { demoAddress, prepareDemo } from "../server/commands/demo";
import { listen } from "../server/http/listen";

const { port: wanted, host } = demoAddress();
// This reports a port in use, and turns 0 into a real port, which APP_ORIGIN has to name.
const { port, drain } = await listen(wanted, host);
await drain(0);

const closeDatabase = await prepareDemo(port);
await startWorker(tasks);
for (const signal of ["SIGTERM", "SIGINT"]) {
  process.on(
    signal,
    () =>
      void stopWorker()
        .then(closeDatabase)
        .finally(() => process.exit()),
  );
}

Object.assign(process.env, { NODE_ENV: "production", HOST: host, PORT: String(port) });
const require = createRequire(import.meta.url);
const remixServe = require.resolve("@remix-run/serve/dist/cli.js");
process.argv = [process.execPath, remixServe, "build/server/index.js"];
require(remixServe);
