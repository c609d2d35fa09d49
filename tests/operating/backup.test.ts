import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { readRelease, succeed } from "#tests/release/releases";
import { createAccount } from "#tests/support/factories";
import { runMakers, startMakers } from "#tests/support/makers";
import { samplePdf } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { startUploadThing } from "#tests/support/uploadthing";
import { eraseFiles, removeUnusedFiles } from "~/features/files/remove-files.server";
import { storeBytes } from "~/features/files/store-upload.server";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";
import { objectsIn } from "../../server/backup/catalogue";
import { takeBackup } from "../../server/backup/take-backup";
import { withConnection } from "../../server/database/connect";
import { emptySite, filesIn, newPath, ownSite, recordsIn } from "./sites";

const pdf = await samplePdf();
const storeCv = () => storeBytes({ name: "cv.pdf", bytes: pdf }, "cv", null);

test("the schema holds only what a backup carries, and so no sequence or view", async () => {
  await withConnection(ownSite().DATABASE_URL, async (client) => {
    const kinds = (await objectsIn(client, "public")).map(({ kind }) => kind);
    expect([...new Set(kinds)]).toEqual(["function", "table", "type"]);
    const { rows } = await client.query(
      "SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_|^information'",
    );
    expect(rows.map(({ nspname }) => nspname).sort()).toEqual(["cache", "pgboss", "public"]);
  });
});

test("a backup is private to its owner, and replaces no file unless told to", async () => {
  const path = await newPath();
  expect((await runMakers(["backup", path], ownSite())).status).toBe(0);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  const first = readFileSync(path);

  const again = await runMakers(["backup", path], ownSite());
  expect(again).toEqual({ status: 1, output: expect.stringContaining("add --overwrite") });
  expect(readFileSync(path)).toEqual(first);
  expect((await runMakers(["backup", path, "--overwrite"], ownSite())).status).toBe(0);
  expect(readFileSync(path)).not.toEqual(first);
});

test("a database with no site in it is not backed up", async () => {
  const path = await newPath();
  const result = await runMakers(["backup", path], await emptySite());
  expect(result).toEqual({ status: 1, output: expect.stringContaining("There is no site") });
  expect(readdirSync(dirname(path))).toEqual([]);
});

test("what changes while rows are being read is not in the backup", async () => {
  await createAccount();
  const path = await newPath();
  let change;
  await takeBackup(path, {
    async onProgress() {
      change ??= createAccount({ email: "late@example.com" });
      // The embedded database makes the change wait for the snapshot to end.
      if (process.env.TEST_DATABASE_URL) await change;
    },
  });
  await change;
  const text = JSON.stringify(recordsIn(path));
  expect(text).toMatch(/person\d+@example.com/);
  expect(text).not.toContain("late@example.com");
});

test("a file that is deleted during a backup is in it, and is erased afterwards", async () => {
  const ids = [(await storeCv()).id, (await storeCv()).id];
  const keys = filesIn(ownSite());
  const path = await newPath();
  await takeBackup(path, {
    async onProgress({ files }) {
      if (files !== 1) return;
      await removeUnusedFiles(ids);
      await finishBackgroundWork();
    },
  });

  expect(await db().storedFile.count()).toBe(0);
  const copies = recordsIn(path).filter(({ file }) => file);
  expect(copies.map(({ base64 }) => base64)).toEqual(ids.map(() => pdf.toString("base64")));
  await eraseFiles.run({ keys });
  expect(filesIn(ownSite())).toEqual([]);
});

test("a lost file fails the backup, unless the operator says to go on without it", async () => {
  const { id } = await storeCv();
  rmSync(join(ownSite().DATA_DIR, "files"), { recursive: true });
  await storeCv();
  const path = await newPath();

  const refused = await runMakers(["backup", path], ownSite());
  expect(refused).toEqual({ status: 1, output: expect.stringContaining("--skip-unreadable") });
  expect(readdirSync(dirname(path))).toEqual([]);

  const forced = await runMakers(["backup", path, "--skip-unreadable"], ownSite());
  expect(forced).toEqual({ status: 0, output: expect.stringContaining(`File ${id}`) });
  expect(recordsIn(path).at(-1).end.files).toBe(1);
});

test("a backup that is stopped leaves no file, and lets files be erased again", async () => {
  await storeCv();
  const path = await newPath();
  const stop = new AbortController();
  const stopped = takeBackup(path, { signal: stop.signal, onProgress: () => stop.abort() });
  await expect(stopped).rejects.toThrow("aborted");
  expect(readdirSync(dirname(path))).toEqual([]);

  await eraseFiles.run({ keys: filesIn(ownSite()) });
  expect(filesIn(ownSite())).toEqual([]);
});

test("a backup that is killed leaves no copy once another has run, under any name", async () => {
  const store = await startUploadThing();
  onTestFinished(store.stop);
  changeSettings(store.env);
  await storeCv();
  const site = { ...(await emptySite()), ...store.env };
  const folder = dirname(await newPath());
  await takeBackup(join(folder, "sunday.jsonl.gz"));
  await succeed(["restore", join(folder, "sunday.jsonl.gz")], site);

  store.answersLeft = 0;
  const killed = startMakers(["backup", join(folder, "monday.jsonl.gz")], site);
  await expect.poll(() => store.unanswered, { timeout: 50_000 }).toBe(1);
  killed.child.kill("SIGKILL");
  await killed.finished;
  expect(readdirSync(folder)).toContain(`monday.jsonl.gz.${killed.child.pid}.partial`);

  store.answersLeft = Infinity;
  await succeed(["backup", join(folder, "tuesday.jsonl.gz")], site);
  expect(readdirSync(folder)).toEqual(["sunday.jsonl.gz", "tuesday.jsonl.gz"]);
}, 120_000);

test("of the unfinished files beside a backup, only abandoned backups are removed", async () => {
  const path = await newPath();
  const cutOff = readFileSync(readRelease("0.1.0").backup).subarray(0, 5000);
  const [living, dead] = [process.ppid, 2 ** 30];
  const plant = (name, bytes) => writeFileSync(join(dirname(path), `${name}.partial`), bytes);
  plant(`running.${living}`, cutOff);
  plant(`idle.${living}`, cutOff);
  utimesSync(join(dirname(path), `idle.${living}.partial`), 0, 0);
  plant(`site.jsonl.gz.${process.pid}`, cutOff);
  plant(`video.${dead}`, "Somebody else's");
  plant(`logs.${dead}`, gzipSync("Somebody else's"));

  await takeBackup(path);
  expect(readdirSync(dirname(path))).toEqual([
    `logs.${dead}.partial`,
    `running.${living}.partial`,
    "site.jsonl.gz",
    `video.${dead}.partial`,
  ]);
});
