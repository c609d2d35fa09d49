import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { ownSite, query, recordsIn } from "#tests/operating/sites";
import { blankDatabase, scratchDirectory, startEmbeddedProcess } from "#tests/support/database";
import { changeSettings } from "#tests/support/settings";
import { serverUrl } from "#tests/support/setup/database-server";
import { runPlacementSchedule } from "~/features/placements/remind.server";
import { db } from "~/platform/db.server";
import { packagePath } from "../../server/package-root";
import { jobsFile } from "./record/operator";
import { allReleases, readRelease, type Release, restore, resume, succeed } from "./releases";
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

/** `prepare` is SQL that stores something more, as the release would have. */
async function upgrade(release: Release, prepare = "") {
  const site = await siteLeftBy(release);
  if (prepare) await query(site, prepare);
  // With no DATABASE_URL, the command must find the embedded database by itself.
  await succeed(["migrate"], serverUrl ? site : { DATA_DIR: site.DATA_DIR });
  changeSettings(site);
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
    await upgrade(release);
    expect(await lostFrom(release.backup)).toEqual([]);
    await expectItsPeopleCanCarryOn(release, resume(release));
  });
});

describe("what 0.2.0 stored", { timeout: 120_000 }, () => {
  const release = readRelease("0.2.0");
  const ids = async (rows: string) =>
    (await query(ownSite(), `SELECT id FROM ${rows} ORDER BY id`)).map(({ id }) => id);

  test("gives the right values to the columns that came later", async () => {
    await upgrade(
      release,
      `INSERT INTO accounts (id, email, account_type, age_band, created_at) VALUES
         ('older', 'older@example.com', 'personal', 'young', '2020-01-01Z'),
         ('younger', 'younger@example.com', 'personal', 'young', '2020-01-01Z'),
         ('idle', 'idle@example.com', 'personal', 'school', '2020-01-01Z');
       INSERT INTO activity (id, actor_id, action, entity_type, entity_id, metadata, created_at) VALUES
         ('rise', 'older', 'account.age_changed', 'account', 'older', '{"wasAge":"school","age":"young"}', '2021-01-01Z'),
         ('fall', 'younger', 'account.age_changed', 'account', 'younger', '{"wasAge":"adult","age":"young"}', '2022-01-01Z');
       UPDATE sourced_adverts SET closed_by_run = true
       WHERE job_id IN (SELECT id FROM jobs WHERE title = 'Packer');
       UPDATE outbox SET content = jsonb_set(content, '{text}', to_jsonb('See /' || (SELECT min(id) FROM applications)))
       WHERE sent_at IS NULL`,
    );
    const account = (id: string) => db().account.findUnique({ where: { id } });
    const startOf = (year: number) => new Date(`${year}-01-01`);
    expect([await account("older"), await account("younger"), await account("idle")]).toMatchObject(
      [
        { ageRaisedAt: startOf(2021), lastUsedAt: startOf(2021) },
        { ageRaisedAt: null, lastUsedAt: startOf(2022) },
        { ageRaisedAt: null, lastUsedAt: startOf(2020), unusedWarnedAt: null, knownAsPupilBy: [] },
      ],
    );

    const applications = await db().application.findMany({ include: { applicant: true } });
    expect(applications.filter(({ ageBand }) => ageBand === "school")).toHaveLength(11);
    for (const { ageBand, companyId, applicant } of applications)
      expect(applicant.knownAsPupilBy.includes(companyId)).toBe(ageBand === "school");

    const [firstId] = await ids("applications");
    expect(await db().outboxMail.findMany({ where: { sentAt: null } })).toMatchObject([
      { personIds: [applications.find(({ id }) => id === firstId).applicantId] },
    ]);

    expect(await ids("files WHERE for_pupil")).toEqual([]);
    expect(await ids("jobs WHERE NOT answers_unchecked")).toEqual([]);
    expect(await db().reachedDay.findMany()).toMatchObject([{ asGuardian: false }]);
    expect(
      await query(ownSite(), "SELECT id, places_used FROM jobs WHERE places_used <> 0"),
    ).toEqual(
      await query(
        ownSite(),
        "SELECT job_id AS id, 1 AS places_used FROM placements WHERE state = 'completed'",
      ),
    );
    expect(
      await query(
        ownSite(),
        "SELECT title FROM sourced_adverts JOIN jobs ON jobs.id = job_id WHERE NOT listed",
      ),
    ).toEqual([{ title: "Packer" }]);
  });

  test("keeps its placements confirmed, and knows its jobs file again", async () => {
    await upgrade(release);
    resume(release);

    const confirmed = async () => [
      await db().placement.count({ where: { state: "confirmed" } }),
      await db().agreement.count({ where: { lapsed: true, placement: { state: "confirmed" } } }),
    ];
    expect(await confirmed()).toEqual([3, 0]);
    await runPlacementSchedule(new Date());
    expect(await confirmed()).toEqual([3, 0]);

    const everything = async () => [await ids("jobs"), await ids("companies")];
    const before = await everything();
    const path = join(await scratchDirectory(), "jobs.csv");
    writeFileSync(path, jobsFile);
    await succeed(["import", "jobs", path], ownSite());
    expect(await everything()).toEqual(before);
  });
});
