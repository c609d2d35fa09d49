import { readdir } from "node:fs/promises";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { createApplication, createCompany } from "#tests/support/factories";
import { samplePdf, samplePng } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { filesOnDisk } from "#tests/support/stored-files";
import { startUploadThing } from "#tests/support/uploadthing";
import { hour } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db, transaction } from "~/platform/db.server";
import { stagingFolder } from "~/platform/storage/storage.server";
import { eraseFiles, removeUnusedFiles, purgeFiles } from "./remove-files.server";
import { stageFile } from "./staging.server";
import { storeBytes } from "./store-upload.server";
import { eraseIfStranded } from "./stranded-bytes.server";

let remote;

beforeEach(async () => {
  remote = await startUploadThing();
  onTestFinished(remote.stop);
  changeSettings(remote.env);
});

const storeCv = async (uploaderId = null) =>
  storeBytes({ name: "cv.pdf", bytes: await samplePdf() }, "cv", uploaderId);
const storeLogo = async () => storeBytes({ name: "logo", bytes: await samplePng() }, "logo", null);

async function stored() {
  await finishBackgroundWork();
  return { rows: await db().storedFile.count(), copies: remote.files.size };
}

test("a replaced logo goes, at every width, and a CV that is still attached stays", async () => {
  const [logo, cv] = [await storeLogo(), await storeCv()];
  await createApplication({ cvId: cv.id });
  expect(await stored()).toEqual({ rows: 2, copies: 4 });

  await removeUnusedFiles([logo.id, cv.id, null, undefined, "gone"]);
  expect(await stored()).toEqual({ rows: 1, copies: 1 });
});

test("a file that is being attached at that moment stays, and neither side fails", async () => {
  const cv = await storeCv();
  let attached;
  const attaching = transaction(async () => {
    await createApplication({ cvId: cv.id });
    attached();
    await sleep(300);
  });
  await new Promise((resolve) => (attached = resolve));

  await Promise.all([removeUnusedFiles([cv.id]), attaching]);
  expect(await stored()).toEqual({ rows: 1, copies: 1 });
});

test("a removal that is undone loses no bytes", async () => {
  const cv = await storeCv();
  const undone = transaction(async () => {
    await removeUnusedFiles([cv.id]);
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  expect(await stored()).toEqual({ rows: 1, copies: 1 });
});

test("bytes that could not be erased at once are left to the queue", async () => {
  const cv = await storeCv();
  remote.failing = true;
  await removeUnusedFiles([cv.id]);
  expect(await stored()).toEqual({ rows: 0, copies: 1 });

  remote.failing = false;
  const [job] = await db().$queryRaw`SELECT data FROM pgboss.job WHERE name = ${eraseFiles.name}`;
  await eraseFiles.run(job.data);
  expect(await stored()).toEqual({ rows: 0, copies: 0 });
});

test("an upload that cannot be recorded leaves no bytes behind", async () => {
  await expect(storeCv("a deleted account")).rejects.toThrow("Foreign key");
  expect(await stored()).toEqual({ rows: 0, copies: 0 });
});

test("nothing is stored inside a transaction, where a crash would leave no word of it", async () => {
  changeSettings({ UPLOADTHING_TOKEN: undefined });
  await expect(transaction(storeCv)).rejects.toThrow("before the transaction");
  expect(filesOnDisk()).toEqual([]);
});

test("bytes that have no row are erased by the queue, and no others", async () => {
  await storeLogo();
  await db().storedFile.delete({ where: { id: (await storeCv()).id } });
  expect(await stored()).toEqual({ rows: 1, copies: 4 });

  const jobs = await db()
    .$queryRaw`SELECT data FROM pgboss.job WHERE name = ${eraseIfStranded.name}`;
  expect(jobs).toHaveLength(4);
  for (const { data } of jobs) await eraseIfStranded.run(data);
  expect(await stored()).toEqual({ rows: 1, copies: 3 });
});

test("what was never attached, or never left staging, is swept after a day", async () => {
  await storeCv();
  await createCompany({ logoId: (await storeLogo()).id });
  await stageFile(Readable.from([Buffer.from("CV")]), { name: "cv", maxBytes: 10 });

  await purgeFiles(new Date(Date.now() + 23 * hour));
  expect(await stored()).toEqual({ rows: 2, copies: 4 });
  expect(await readdir(stagingFolder())).toHaveLength(1);

  await purgeFiles(new Date(Date.now() + 25 * hour));
  expect(await stored()).toEqual({ rows: 1, copies: 3 });
  expect(await readdir(stagingFolder())).toEqual([]);
});
