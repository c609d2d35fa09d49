import { execFileSync } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { letter } from "#tests/support/applying";
import { filesOnDisk } from "#tests/support/stored-files";
import { startUploadThing } from "#tests/support/uploadthing";
import { db } from "~/platform/db.server";
import {
  confirmation,
  createVacancy,
  encode,
  keepsLetter,
  newApplicant,
  sendHalf,
} from "./support/applicants";
import { startMailpit } from "./support/mailpit";
import { healthy, type Server, startServer } from "./support/server";

async function expectToRideOut(server: Server, mend: () => unknown) {
  const sam = await newApplicant(server, (await createVacancy()).job);
  const refused = await sam.apply();
  expect([refused.status, refused.value("coverLetter")]).toEqual([500, letter]);
  expect(refused.text).toContain("on our side, and nothing was saved. Choose your file again");
  expect([await db().application.count(), await db().storedFile.count()]).toEqual([0, 0]);
  expect(await server.health()).toEqual({ ...healthy, status: "degraded", storage: "down" });

  await mend();
  expect(filesOnDisk()).toEqual([]);
  expect((await refused.submit({ cv: sam.values.cv })).text).toContain(confirmation);
  const { id } = await db().application.findFirstOrThrow();
  expect((await sam.person.get(`/applications/${id}/cv`)).bytes.equals(sam.cv)).toBe(true);
  await expect.poll(server.health).toEqual(healthy);
}

test("a disk that fills part-way through a CV", async () => {
  const server = await startServer(await startMailpit());
  // The kernel then fails the server's writes past this size, as it would on a full disk.
  const limitFiles = (size: string) =>
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  limitFiles("4096");
  await expectToRideOut(server, () => limitFiles("unlimited"));
});

test("a folder of files that cannot be written", async () => {
  const server = await startServer(await startMailpit());
  const inTheWay = join(process.env.DATA_DIR, "files");
  await writeFile(inTheWay, "");
  await expectToRideOut(server, () => rm(inTheWay));
});

test("UploadThing failing", async () => {
  const uploadThing = await startUploadThing();
  onTestFinished(uploadThing.stop);
  const server = await startServer(await startMailpit(), uploadThing.env);
  uploadThing.failing = true;
  await expectToRideOut(server, () => (uploadThing.failing = false));
});

test("an upload that is cut off saves nothing, and can be sent again", async () => {
  const server = await startServer(await startMailpit());
  const sam = await newApplicant(server, (await createVacancy()).job);
  const { type, bytes } = await encode(sam);

  // The connection drops. Half of a plain form would pass for a whole one with a shorter letter.
  const plain = new URLSearchParams({ privacy: "on", coverLetter: letter.repeat(10) });
  const halves = [
    await sendHalf(sam, {
      type: "application/x-www-form-urlencoded",
      bytes: Buffer.from(`${plain}`),
    }),
    await sendHalf(sam, { type, bytes }),
  ];
  await expect.poll(filesOnDisk).toHaveLength(1);
  for (const half of halves) half.hangUp();
  await expect.poll(filesOnDisk).toEqual([]);

  // A proxy passes on only as much as it was given.
  const answer = await sam.person.request(sam.form.path, {
    method: "POST",
    body: bytes.subarray(0, bytes.length / 2),
    headers: { "content-type": type },
  });
  expect([answer.status, keepsLetter(answer)]).toEqual([400, true]);
  expect(answer.text).toContain("That form did not arrive whole");
  expect([await db().application.count(), filesOnDisk()]).toEqual([0, []]);

  expect((await sam.apply()).text).toContain(confirmation);
});
