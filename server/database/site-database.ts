import { resolve } from "node:path";
import { finishBackgroundWork } from "~/platform/background.server";
import { closeDatabase } from "~/platform/db.server";
import { dataDirectory, supplyDefaults, supplyLocalDefaults } from "../defaults";
import { openEmbeddedDatabase } from "./embedded";
import { prepareDatabase } from "./prepare";

/** Points the settings at DATABASE_URL, else the embedded database, and gives the way to close it. */
export async function openSiteDatabase(options: {
  mayJoin: boolean;
}): Promise<() => Promise<void>> {
  const dataDir = dataDirectory();
  const embedded = process.env.DATABASE_URL
    ? undefined
    : await openEmbeddedDatabase(dataDir, options);
  if (embedded) process.env.DATABASE_URL = embedded.url;
  return async () => {
    await closeDatabase();
    await embedded?.close();
  };
}

/**
 * Runs a command's work on the site's database, just as it is. Settings that are missing get
 * stand-ins, so the work must not send mail or sign anything.
 */
export async function withUnmigratedDatabase<T>(
  work: () => Promise<T>,
  { mayJoin = true } = {},
): Promise<T> {
  supplyLocalDefaults();
  // Only the demo may go without SMTP_URL.
  supplyDefaults({ MAKERS_DEMO: String(!process.env.SMTP_URL) });
  if (!process.env.DATABASE_URL) {
    // An operator who forgot their settings would otherwise think that the live site had changed.
    const folder = resolve(dataDirectory());
    console.error(`DATABASE_URL is not set, so this uses the demo's database in ${folder}.`);
  }
  const close = await openSiteDatabase({ mayJoin });
  try {
    return await work();
  } finally {
    await finishBackgroundWork();
    await close();
  }
}

/** The same, once the database is migrated. */
export function withSiteDatabase(work: (applied: string[]) => Promise<void>): Promise<void> {
  return withUnmigratedDatabase(async () => work(await prepareDatabase()));
}
