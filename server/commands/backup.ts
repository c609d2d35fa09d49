import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { saveSite } from "~/features/site/site-state.server";
import { discardKilledRestore } from "../backup/restore-backup";
import { takeBackup } from "../backup/take-backup";
import { describe, watchFromTerminal } from "../backup/watch";
import { withUnmigratedDatabase } from "../database/site-database";

export interface BackupOptions {
  overwrite?: boolean;
  skipUnreadable?: boolean;
}

export function backup(file: string, { overwrite, skipUnreadable }: BackupOptions): Promise<void> {
  if (!existsSync(dirname(file))) throw new Error(`There is no folder called ${dirname(file)}.`);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isDirectory()) throw new Error(`${file} is a folder. Give the name of a file.`);
  if (found && !overwrite) {
    throw new Error(`${file} exists. Choose another name, or add --overwrite.`);
  }
  // A backup that is taken before an upgrade must not be what starts the upgrade.
  return withUnmigratedDatabase(async () => {
    const totals = await takeBackup(file, {
      ...watchFromTerminal(),
      onUnreadable: skipUnreadable ? console.error : undefined,
    });
    console.log(`Saved ${describe(totals)} to ${file}. It is not encrypted, so keep it safe.`);
    // A database that has yet to be upgraded has nowhere to note it, and a replica cannot.
    await saveSite("lastBackup", new Date().toISOString()).catch(() =>
      console.error(
        "The console will not know of this backup, because the database could not note it.",
      ),
    );
    // Nobody may ever run that restore again, but backups are run every night.
    await discardKilledRestore();
  });
}
