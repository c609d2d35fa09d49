import { randomBytes } from "node:crypto";
import { readdir, rename, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { changeSettings } from "#tests/support/settings";
import { startUploadThing } from "#tests/support/uploadthing";
import { settings } from "../settings.server";
import { stagingFolder, storage } from "./storage.server";

async function switchToUploadThing() {
  const mock = await startUploadThing();
  onTestFinished(mock.stop);
  changeSettings(mock.env);
  return mock;
}

describe.each(["the local disk", "UploadThing"])("%s", (name) => {
  let store;
  const read = async (key) => buffer(await store.open(key));

  beforeEach(async () => {
    if (name === "UploadThing") await switchToUploadThing();
    store = await storage();
  });

  test("gives back exactly what it was given", async () => {
    const bytes = randomBytes(3_000_000);
    expect((await read(await store.put(bytes))).equals(bytes)).toBe(true);
  });

  test("keeps identical files apart, so that removing one leaves the rest", async () => {
    const [first, ...rest] = await Promise.all([1, 2, 3].map(() => store.put(Buffer.from("CV"))));
    await store.remove([first]);
    await expect(store.open(first)).rejects.toThrow();
    for (const key of rest) expect(String(await read(key))).toBe("CV");
  });

  test("names its key before it writes, and writes nothing if that fails", async () => {
    let noted;
    const note = async (key) => {
      noted = key;
      await expect(store.open(key)).rejects.toThrow();
    };
    expect(await store.put(Buffer.from("CV"), note)).toBe(noted);

    const failToNote = (key) => note(key).then(() => Promise.reject(new Error("No database")));
    await expect(store.put(Buffer.from("CV"), failToNote)).rejects.toThrow();
    await expect(store.open(noted)).rejects.toThrow();
  });

  test("can be asked to remove a file twice, or none", async () => {
    const key = await store.put(Buffer.from("CV"));
    for (const keys of [[key], [key], []])
      await expect(store.remove(keys)).resolves.toBeUndefined();
  });
});

test("on disk, only the site's own user can read a file, and no key leads outside", async () => {
  const store = await storage();
  await store.put(Buffer.from("CV"));

  const { dataDir } = settings();
  const paths = await readdir(dataDir, { recursive: true });
  expect(paths).toHaveLength(4);
  for (const path of paths) expect((await stat(join(dataDir, path))).mode & 0o077).toBe(0);
  await expect(store.open("../staging")).rejects.toThrow("not a storage key");
});

test("on disk, removing a key also removes bytes that a crash left half-stored", async () => {
  const store = await storage();
  const key = await store.put(Buffer.from("CV"));
  await rename(join(settings().dataDir, "files", key.slice(0, 2), key), join(stagingFolder(), key));
  await store.remove([key]);
  expect(await readdir(stagingFolder())).toEqual([]);
});

test("on UploadThing, a file cannot be fetched without a signature", async () => {
  const mock = await switchToUploadThing();
  const key = await (await storage()).put(Buffer.from("CV"));
  expect((await fetch(`${mock.origin}/a/fictional/${key}`)).status).toBe(403);
});

test("when UploadThing is failing, nothing is reported as done", async () => {
  const mock = await switchToUploadThing();
  const store = await storage();
  const key = await store.put(Buffer.from("CV"));
  mock.failing = true;

  const reason = "it answered 503: Refused";
  await expect(store.put(Buffer.from("CV"))).rejects.toThrow(`did not store a file: ${reason}`);
  await expect(store.open(key)).rejects.toThrow(reason);
  await expect(store.remove([key])).rejects.toThrow(reason);
  await expect(store.check()).rejects.toThrow(reason);
});

test("UploadThing fails its check once its allowance is used", async () => {
  const mock = await switchToUploadThing();
  const store = await storage();
  mock.limitBytes = 2;
  await store.check();
  await store.put(Buffer.from("CV"));
  await expect(store.check()).rejects.toThrow("full");
});
