import { availableParallelism } from "node:os";
import { defineConfig, mergeConfig, type TestProjectConfiguration } from "vitest/config";
import viteConfig from "./vite.config";

const pureTests = "app/lib/**/*.test.ts";
/** What `npm test` leaves to CI, which runs it on a PostgreSQL server. */
const longTests = [
  // In a browser.
  "tests/*/{journey,journeys,in-a-browser,*-javascript,interactive-map}.test.ts",
  "tests/*/{accessibility,every-page,weights}.test.ts",
  // Every route as every role.
  "tests/every-route/{permissions,queries}.test.ts",
  // Each makes a database or starts a command.
  "{tests/operating,tests/release,prisma/seed}/*.test.ts",
  "server/cli.test.ts",
];
/** CI runs these again without a server, because the embedded database behaves differently in them. */
const embeddedTests = [
  // It takes one transaction at a time, so a query that steps outside its own would hang here.
  "tests/journey.test.ts",
  "server/database/migrate.test.ts",
  "tests/operating/backup.test.ts",
  "tests/release/upgrade.test.ts",
];

function withDatabase(
  name: string,
  include: string[],
  exclude: string[] = [],
): TestProjectConfiguration {
  const setup = {
    globalSetup: "tests/support/setup/run.ts",
    setupFiles: "tests/support/setup/file.ts",
  };
  return { extends: true, test: { name, include, exclude, ...setup } };
}

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      // A worker keeps its modules, database, site and browser from one file to the next.
      isolate: false,
      maxWorkers: Math.min(availableParallelism(), 4),
      testTimeout: 60_000,
      hookTimeout: 60_000,
      expect: { requireAssertions: true, poll: { timeout: 10_000, interval: 20 } },
      // Neither London nor UTC, so that code which leans on the machine's zone fails.
      env: { TZ: "America/Panama" },
      server: { deps: { external: [/\/build\/server\//] } },
      projects: [
        { extends: true, test: { name: "pure", include: [pureTests] } },
        withDatabase(
          "site",
          ["{app,prisma,scripts,server,tests}/**/*.test.{ts,tsx}"],
          [
            pureTests,
            ...longTests,
            // These have their own project, in vitest.faults.config.ts.
            "tests/faults/**",
          ],
        ),
        withDatabase("long", longTests),
        withDatabase("embedded", embeddedTests),
      ],
    },
  }),
);
