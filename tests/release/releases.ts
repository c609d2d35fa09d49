// Each folder in `releases` was written by that release itself. CONTRIBUTING.md says how.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { query, recordsIn } from "#tests/operating/sites";
import { moveClock } from "#tests/support/clock";
import { runMakers } from "#tests/support/makers";
import { visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { closeDatabase } from "~/platform/db.server";

export const releasesFolder = join(import.meta.dirname, "releases");

export interface Release {
  version: string;
  folder: string;
  backup: string;
  /** A moment at which its sessions and links were all live. */
  now: string;
  sessionSecret: string;
  /** The cookies in each role's browser. */
  cookies: Record<string, Record<string, string>>;
  /** Paths that it sent by email. */
  links: Record<string, string>;
  /** The embedded database can open only files of its own major version. */
  embedded: { versionFile: string; version: string };
  settings: Record<"required" | "optional", Record<string, string>>;
  requests: string[];
}

export function readRelease(version: string): Release {
  const folder = join(releasesFolder, version);
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  return {
    ...JSON.parse(read("site.json")),
    version,
    folder,
    backup: join(folder, "backup.jsonl.gz"),
    requests: read("requests.txt").trimEnd().split("\n"),
  };
}

export const allReleases = () => readdirSync(releasesFolder).map(readRelease);

export function withCookies(cookies: Record<string, string> = {}) {
  const person = visitor();
  for (const [name, value] of Object.entries(cookies)) person.cookies.set(name, value);
  return person;
}

/** Goes back to the release's time and secret, and gives the way to be one of its people. */
export function resume({ now, sessionSecret, cookies }: Release) {
  moveClock(now);
  changeSettings({ SESSION_SECRET: sessionSecret });
  return (role: string) => withCookies(cookies[role]);
}

export async function succeed(args: string[], settings: Record<string, string | undefined>) {
  const { status, output } = await runMakers(args, settings);
  expect(status, output).toBe(0);
}

/** A restore signs everybody out. The recorded cookies and links need their rows back. */
async function signBackIn({ backup }: Release) {
  const [site, records] = [{ DATABASE_URL: process.env.DATABASE_URL }, recordsIn(backup)];
  const quoted = (value) => (value === null ? "NULL" : pg.escapeLiteral(value));
  for (const table of ["sessions", "sign_in_requests"]) {
    expect(await query(site, `TABLE ${table}`), `${table} after a restore`).toEqual([]);
    const [{ columns }, ...rest] = records.slice(records.findIndex((line) => line.table === table));
    const rows = rest.slice(
      0,
      rest.findIndex(({ row }) => !row),
    );
    const values = rows.map(({ row }) => `(${row.map(quoted)})`);
    await query(site, `INSERT INTO ${table} (${columns}) VALUES ${values}`);
  }
}

/** Restores its backup into the test's own site, and resumes it. */
export async function restore(release: Release) {
  const { DATABASE_URL, DATA_DIR } = process.env;
  await succeed(["restore", release.backup, "--overwrite"], { DATABASE_URL, DATA_DIR });
  // Connections hold statements that were prepared for the tables that a restore replaces.
  await closeDatabase();
  onTestFinished(closeDatabase);
  await signBackIn(release);
  return resume(release);
}
