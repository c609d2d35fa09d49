import sharp from "sharp";
import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createCompany,
  createEmployer,
} from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { samplePdf, samplePng } from "#tests/support/sample-files";
import { storeBytes } from "~/features/files/store-upload.server";
import { imageUrl } from "~/lib/image";
import { db } from "~/platform/db.server";

const storePng = async (use, uploaderId = null) =>
  storeBytes({ name: "picture.png", bytes: await samplePng() }, use, uploaderId);

test("anybody can see a company's image, at the width asked for, and keep it", async () => {
  const hero = await storePng("hero");
  await createCompany({ heroId: hero.id });
  const url = imageUrl(hero, 400);
  const { status, headers, bytes } = await visitor().get(url);

  expect(status).toBe(200);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: "webp", width: 400 });
  expect(Object.fromEntries(headers)).toMatchObject({
    "content-type": "image/webp",
    "cache-control": "public, max-age=31536000, immutable",
    "x-content-type-options": "nosniff",
  });
  expect((await visitor().get(url, { method: "HEAD" })).status).toBe(200);
});

test.for([
  ["suspended", { suspendedAt: new Date() }],
  ["waiting", { review: "pending" }],
])("a %s company's picture is only for its team and admins", async ([, state]) => {
  const hero = await storePng("hero");
  const owner = await createEmployer();
  await db().company.update({
    where: { id: owner.company.id },
    data: { heroId: hero.id, ...state },
  });
  const url = imageUrl(hero, 400);
  expect((await visitor().get(url)).status).toBe(404);
  expect((await (await signedIn(await createEmployer())).get(url)).status).toBe(404);
  for (const account of [owner, await createAdmin()]) {
    const { status, headers } = await (await signedIn(account)).get(url);
    expect([status, headers.get("cache-control")]).toEqual([
      200,
      expect.stringContaining("private"),
    ]);
  }
});

test("a width or an image that does not exist is not found", async () => {
  const { id } = await storePng("logo");
  for (const path of [`${id}/401.webp`, `${id}/400.png`, "none/400.webp"]) {
    expect((await visitor().get(`/images/${path}`)).status, path).toBe(404);
  }
});

test("a person's photo is seen by them and by admins, and nobody else", async () => {
  const sam = await createAccount();
  const url = imageUrl(await storePng("photo", sam.id), 96);

  for (const account of [sam, await createAdmin()]) {
    const { status, headers } = await (await signedIn(account)).get(url);
    expect([status, headers.get("cache-control")]).toEqual([200, "private, no-store"]);
  }
  const others = [await createAccount(), await createEmployer()];
  for (const person of [visitor(), ...(await Promise.all(others.map(signedIn)))]) {
    expect((await person.get(url)).status).toBe(404);
  }
});

test("a CV is never served as an image, even to its owner", async () => {
  const sam = await createAccount();
  const { id } = await storeBytes({ name: "cv.pdf", bytes: await samplePdf() }, "cv", sam.id);
  const person = await signedIn(sam);
  for (const copy of ["original", "original.webp", "400.webp"]) {
    expect((await person.get(`/images/${id}/${copy}`)).status).toBe(404);
  }
});
