import { availableParallelism } from "node:os";
import { defineConfig, mergeConfig, type TestProjectConfiguration } from "vitest/config";
import viteConfig from "./vite.config";

const pureTests = "app/lib/**/*.test.ts";
/** Nothing races in these, so CI does not run them again on a PostgreSQL server. */
const journeys = [
  "tests/**/{journey,journeys,in-a-browser,*-javascript,interactive-map}.test.ts",
  "tests/**/{accessibility,every-page,weights,poster}.test.ts",
];
/** Each makes a database or starts a command, which is slow without a server. */
const operatingTests = [
  "tests/operating/*.test.ts",
  "tests/release/surface.test.ts",
  "server/cli.test.ts",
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
            ...journeys,
            ...operatingTests,
            // These have their own project, in vitest.faults.config.ts.
            "tests/faults/**",
          ],
        ),
        withDatabase("journeys", journeys),
        withDatabase("operating", operatingTests),
      ],
    },
  }),
);
