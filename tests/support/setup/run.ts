// Once for each run: migrates the template that every worker's database is copied from.
import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { forgetSettings } from "~/platform/settings.server";
import { openEmbeddedDatabase } from "../../../server/database/embedded";
import { createServerDatabase, dropServerDatabases, serverUrl } from "./database-server";
import { setTestEnvironment } from "./environment";

declare module "vitest" {
  interface ProvidedContext {
    run: { directory: string; template: string };
  }
}

export default async function setUpRun(project: TestProject) {
  const directory = await mkdtemp(join(tmpdir(), "makers-test-"));
  const template = `makers_test_${randomBytes(6).toString("hex")}`;
  project.provide("run", { directory, template });

  async function cleanUp() {
    if (serverUrl) await dropServerDatabases(template);
    await rm(directory, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await migrateTemplate(directory, template);
  } catch (error) {
    await cleanUp();
    throw error;
  }
  return cleanUp;
}

async function migrateTemplate(directory: string, template: string) {
  const embedded = serverUrl ? undefined : await openEmbeddedDatabase(join(directory, template));
  const url = embedded?.url ?? (await createServerDatabase(template));
  setTestEnvironment({ DATABASE_URL: url, DATA_DIR: directory });
  // Another project may have been set up in this process.
  forgetSettings();
  // The logger reads its level when it is first imported.
  const { prepareDatabase } = await import("../../../server/database/prepare");
  const { closeDatabase } = await import("~/platform/db.server");
  try {
    await prepareDatabase();
  } finally {
    await closeDatabase();
    await embedded?.close();
  }
}
