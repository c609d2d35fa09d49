// Runs the journeys in cypress/e2e against a new demo. Arguments are passed to `cypress run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../server/package-root";
import { withDemo } from "./with-demo";

await withDemo(packagePath("server/makers.js"), async (origin) => {
  const args = [packagePath("node_modules/cypress/bin/cypress"), "run", ...process.argv.slice(2)];
  const cypress = spawn(process.execPath, args, {
    env: { ...process.env, CYPRESS_BASE_URL: origin, CYPRESS_CRASH_REPORTS: "0" },
    stdio: "inherit",
  });
  await once(cypress, "close");
  process.exitCode = cypress.exitCode ?? 1;
});
