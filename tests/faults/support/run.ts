// Once for each run: the usual set-up, but always on a PostgreSQL cluster of the run's own.
import { tmpdir } from "node:os";
import type { TestProject } from "vitest/node";
import { startPostgres } from "./postgres";

export default async function setUpRun(project: TestProject) {
  const postgres = await startPostgres(tmpdir());
  process.env.TEST_DATABASE_URL = postgres.url;
  try {
    // It reads that variable as it is imported.
    const { default: setUpUsualRun } = await import("../../support/setup/run");
    const cleanUp = await setUpUsualRun(project);
    return () => cleanUp().finally(postgres.remove);
  } catch (error) {
    await postgres.remove();
    throw error;
  }
}
