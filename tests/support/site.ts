// Importing this serves the production build from the test's own process, so the site and the test
// share one clock, one set of settings and one database.
import "./built";
import { createApp } from "../../server/http/app";
import { productionBuild } from "../../server/http/production-build";
import { httpServer } from "./setup/worker";

export { origin } from "./setup/worker";

httpServer.on("request", createApp(await productionBuild()));
