import { defineConfig } from "vitest/config";
import everyday from "./vitest.config";

// Apart from the other projects, because it needs Linux, PostgreSQL's programs and Mailpit.
export default defineConfig({
  ...everyday,
  test: {
    ...everyday.test,
    projects: undefined,
    name: "faults",
    include: ["tests/faults/*.test.ts"],
    globalSetup: "tests/faults/support/run.ts",
    setupFiles: "tests/support/setup/file.ts",
    maxWorkers: 2,
    // These are for a slow machine. Tests wait on conditions, so a quick one never sees them.
    testTimeout: 300_000,
    expect: { requireAssertions: true, poll: { timeout: 150_000, interval: 200 } },
  },
});
