import { availableParallelism } from "node:os";
import { defineConfig, mergeConfig } from "vitest/config";
import viteConfig from "./vite.config";

const pureTests = "app/lib/**/*.test.ts";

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
        {
          extends: true,
          test: {
            name: "site",
            include: ["{app,prisma,scripts,server,tests}/**/*.test.{ts,tsx}"],
            // The fault tests have their own project, in vitest.faults.config.ts.
            exclude: [pureTests, "tests/faults/**"],
            globalSetup: "tests/support/setup/run.ts",
            setupFiles: "tests/support/setup/file.ts",
          },
        },
      ],
    },
  }),
);
