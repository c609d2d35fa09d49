import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordsIn } from "#tests/operating/sites";
import { runMakers } from "#tests/support/makers";
import { version } from "../../package.json";
import { readMigrations } from "../../server/database/migrate";
import { packagePath } from "../../server/package-root";
import { allReleases } from "./releases";

test("the command gives the package's version", async () => {
  expect(await runMakers(["--version"])).toEqual({ status: 0, output: `${version}\n` });
});

test("the changelog has this version and every release, newest first", () => {
  const changelog = readFileSync(packagePath("CHANGELOG.md"), "utf8");
  const released = allReleases().map((release) => release.version);
  expect(changelog.match(/(?<=^## ).+/gm)).toEqual([...new Set([version, ...released.reverse()])]);
});

test("a database that has changed since the last release has a new version", async () => {
  const last = allReleases().at(-1);
  const [{ migrations }] = recordsIn(last.backup);
  const hasChanged = (await readMigrations()).length > migrations.length;
  expect(hasChanged && version === last.version).toBe(false);
});
