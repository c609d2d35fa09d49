import { type Migration, readMigrations } from "../database/migrate";
import { count, noTotals, readHeader, readRecords, type Totals } from "./format";

export interface CheckedBackup {
  path: string;
  takenAt: string;
  totals: Totals;
  /** Those that made its tables. */
  migrations: Migration[];
}

/** Reads all of a backup, and throws unless it is whole and this release can restore it. */
export async function checkBackup(path: string): Promise<CheckedBackup> {
  const header = await readHeader(path);
  const known = await readMigrations();
  const migrations = header.migrations.map(({ name, checksum }) => {
    const migration = known.find((candidate) => candidate.name === name);
    if (!migration) {
      throw new Error(`${path} is from a newer release, with migration ${name}. Upgrade first.`);
    }
    if (migration.checksum !== checksum) {
      throw new Error(`${path} is from a release whose migration ${name} differs from this one's.`);
    }
    return migration;
  });

  const totals = noTotals();
  for await (const record of readRecords(path)) count(totals, record);
  return { path, takenAt: header.takenAt, totals, migrations };
}
