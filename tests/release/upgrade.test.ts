import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { query, recordsIn } from "#tests/operating/sites";
import { blankDatabase, scratchDirectory, startEmbeddedProcess } from "#tests/support/database";
import { changeSettings } from "#tests/support/settings";
import { serverUrl } from "#tests/support/setup/database-server";
import { packagePath } from "../../server/package-root";
import { allReleases, type Release, restore, resume, succeed } from "./releases";
import { lostFrom } from "./stored";

/** Its database and DATA_DIR, as they stood when it was last stopped. */
async function siteLeftBy({ folder, embedded }: Release) {
  const DATA_DIR = await scratchDirectory();
  cpSync(join(folder, "data"), DATA_DIR, { recursive: true });
  const site = { DATA_DIR, DATABASE_URL: serverUrl && (await blankDatabase()) };
  if (!serverUrl) {
    const { url, child } = await startEmbeddedProcess(DATA_DIR);
    onTestFinished(() => void child.kill());
    site.DATABASE_URL = url;
    // The release's own folder is too large to keep. This is what decides whether it would open.
    const version = readFileSync(join(DATA_DIR, embedded.versionFile), "utf8");
    expect(version.trim(), "the embedded database's major version").toBe(embedded.version);
  }
  const dump = gunzipSync(readFileSync(join(folder, "database.sql.gz")));
  await query(site, `SET LOCAL check_function_bodies = false; ${dump}`);
  return site;
}

async function expectItsPeopleCanCarryOn({ links }: Release, as) {
  const press = async (person, link, values = {}) => (await person.get(link)).submit(values);
  const oneClick = (link) => as("visitor").post(link, { "List-Unsubscribe": "One-Click" });
  const pathFor = async (person, path) => (await person.get(path)).path;

  for (const [role, path] of [
    ["applicant", "/account/applications"],
    ["owner", "/dashboard/team"],
    ["admin", "/admin"],
  ]) {
    expect(await as(role).get(path)).toMatchObject({ status: 200, path });
  }
  expect((await as("visitor").get("/careers?q=measure")).text).toContain("Workshop Assistant");

  const [byLink, byCode] = [as("visitor"), as("waiting")];
  await press(byCode, "/auth/manual", { code: links.signInCode });
  await press(byLink, links.signIn);
  for (const person of [byLink, byCode]) {
    expect(await pathFor(person, "/dashboard/team")).toBe("/dashboard/team");
  }

  await oneClick(links.unsubscribe);
  expect((await as("applicant").get("/notifications")).value("mailFrequency")).toBe("off");

  const alerts = async () => (await as("stranger").get("/account/alerts")).$('[value^="remove:"]');
  expect(await alerts()).toHaveLength(1);
  await oneClick(links.stopAlert);
  expect(await alerts()).toHaveLength(0);

  await press(as("invited"), links.invitation, { adult: true });
  expect(await pathFor(as("invited"), "/dashboard/team")).toBe("/dashboard/team");

  const confirmed = await press(as("visitor"), links.claim);
  expect(confirmed.text).toContain("email is confirmed");

  await press(as("colleague"), links.changeEmail);
  expect((await as("owner").get("/dashboard/team")).text).toContain("moved@example.com");
}

describe.for(allReleases())("release $version", { timeout: 120_000 }, (release) => {
  test("has had none of its migrations edited", () => {
    const [{ migrations }] = recordsIn(release.backup);
    const current = migrations.map(({ name }) => {
      const sql = readFileSync(packagePath(`prisma/migrations/${name}/migration.sql`));
      return { name, checksum: createHash("sha256").update(sql).digest("hex") };
    });
    expect(current).toEqual(migrations);
  });

  test("has a backup that restores whole, but for its sessions and sign-in links", async () => {
    const as = await restore(release);
    expect(await lostFrom(release.backup)).toEqual([]);
    await expectItsPeopleCanCarryOn(release, as);
  });

  test("has a database and files that upgrade whole, with its sessions and emailed links", async () => {
    const site = await siteLeftBy(release);
    // With no DATABASE_URL, the command must find the embedded database by itself.
    await succeed(["migrate"], serverUrl ? site : { DATA_DIR: site.DATA_DIR });
    changeSettings(site);
    expect(await lostFrom(release.backup)).toEqual([]);
    await expectItsPeopleCanCarryOn(release, resume(release));
  });
});
