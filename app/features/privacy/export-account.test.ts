import { readdirSync, readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import {
  createAccount,
  createApplication,
  createEmployer,
  createSession,
} from "#tests/support/factories";
import { samplePdf, unzip } from "#tests/support/sample-files";
import type { StorageKeys } from "~/features/files/file";
import { storeBytes } from "~/features/files/store-upload.server";
import { db } from "~/platform/db.server";
import { storage } from "~/platform/storage/storage.server";
import { exportAccount } from "./export-account.server";
import { findOwnRecords, leftOut, sections } from "./own-records.server";

const schema = readdirSync("prisma/schema")
  .map((name) => readFileSync(`prisma/schema/${name}`, "utf8"))
  .join("\n");
const models = new Map(
  Array.from(schema.matchAll(/^model (\w+) \{\n([^]*?)^\}/gm), ([, model, body]) => [
    model!,
    Array.from(body!.matchAll(/^ +(\w+) +(\w+)/gm), ([, name, type]) => ({ name: name!, type })),
  ]),
);

test("every table that points at accounts is exported, or left out for a stated reason", () => {
  // Prisma makes each foreign key appear on both of its models.
  const relations = models.get("Account")!.filter(({ type }) => models.has(type!));
  expect([...Object.keys(sections), ...Object.keys(leftOut)].sort()).toEqual(
    relations.map(({ name }) => name).sort(),
  );
});

test("no section exports a token's hash", () => {
  const leaks = Object.entries<unknown>(sections).flatMap(([section, rule]) => {
    const { type } = models.get("Account")!.find(({ name }) => name === section)!;
    const { select, omit = {} } = rule as Record<string, object | undefined>;
    return models
      .get(type!)!
      .filter(({ name }) => name.endsWith("Hash") && (select ? name in select : !(name in omit)))
      .map(({ name }) => `${section}.${name}`);
  });
  expect(leaks).toEqual([]);
});

test("the zip has the person's records and files, even two of one name, and is logged", async () => {
  const sam = await createAccount();
  const session = await createSession(sam);
  const cvs = [await samplePdf("First"), await samplePdf("Second")];
  const ids: string[] = [];
  for (const bytes of cvs)
    ids.push((await storeBytes({ name: "Zoë.pdf", bytes }, "cv", sam.id)).id);
  await createApplication({
    applicantId: sam.id,
    cvId: ids[0],
    coverLetter: "I build go-karts.",
    messages: { create: { fromEmployer: true, body: "Come and see us." } },
    notes: { create: { body: "A private note." } },
  });
  await createApplication({ coverLetter: "Somebody else's letter." });

  const files = await unzip(await buffer(await exportAccount(sam.id, new Date())));

  expect(ids.map((id) => files[`files/${id}/Zoë.pdf`])).toEqual(cvs);
  const json = String(files["data.json"]);
  expect(JSON.parse(json)).toMatchObject({
    email: sam.email,
    sessions: [{ device: "Chrome on Linux" }],
    applications: [{ coverLetter: "I build go-karts.", messages: [{ body: "Come and see us." }] }],
  });
  expect(json).not.toMatch(/A private note|Somebody else's/);
  expect(json).not.toContain(session.tokenHash);
  expect(await db().activity.findMany()).toMatchObject([
    { actorId: sam.id, action: "account.exported" },
  ]);
});

test("an employer's export holds nothing about applicants", async () => {
  const erin = await createEmployer();
  await createApplication({
    companyId: erin.company.id,
    messages: { create: { fromEmployer: true, authorId: erin.id, body: "Dear Sam" } },
    notes: { create: { authorId: erin.id, body: "Sam is keen" } },
  });
  const records = await findOwnRecords(erin.id);
  expect([records.messages.length, records.notes.length]).toEqual([1, 1]);
  expect(JSON.stringify(records)).not.toMatch(/Dear Sam|Sam is keen/);
});

test("a file that storage has lost fails the download, and is not quietly left out", async () => {
  const sam = await createAccount();
  await storeBytes({ name: "cv.pdf", bytes: await samplePdf() }, "cv", sam.id);
  const { keys } = await db().storedFile.findFirstOrThrow();
  await (await storage()).remove(Object.values(keys as StorageKeys));
  await expect(buffer(await exportAccount(sam.id, new Date()))).rejects.toThrow("ENOENT");
});
