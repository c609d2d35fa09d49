import { defineConfig } from "vitest/config";
import everyday from "./vitest.config";

// Records a release, as CONTRIBUTING.md describes. It needs a PostgreSQL server and pg_dump.
export default defineConfig({
  ...everyday,
  test: {
    ...everyday.test,
    projects: undefined,
    include: ["tests/release/record/record.ts"],
    globalSetup: "tests/support/setup/run.ts",
    setupFiles: "tests/support/setup/file.ts",
    testTimeout: 600_000,
  },
});
