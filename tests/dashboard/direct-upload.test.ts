import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { expectToSee, openBrowser } from "#tests/support/browser";
import { createEmployer } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { phonePhoto, sampleSvg } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { startUploadThing } from "#tests/support/uploadthing";
import { db } from "~/platform/db.server";

const endpoint = "/api/uploadthing?slug=image";

async function switchToUploadThing() {
  const mock = await startUploadThing();
  onTestFinished(mock.stop);
  changeSettings(mock.env);
  return mock;
}

function askToUpload(person, size: number, headers = {}) {
  const body = JSON.stringify({ input: null, files: [{ name: "a", size, type: "image/png" }] });
  return person.request(`${endpoint}&actionType=upload`, { method: "POST", body, headers });
}

async function ticketFor(person, bytes: Buffer): Promise<string> {
  const [{ url }] = (await askToUpload(person, bytes.length)).json;
  const body = new FormData();
  body.set("file", new Blob([bytes]));
  return (await (await fetch(url, { method: "PUT", body })).json()).serverData.ticket;
}

async function choosePhoto() {
  const page = await openBrowser({
    as: await createEmployer(),
    javaScriptEnabled: true,
    expectedErrors: /^503 from/,
  });
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto("/dashboard/profile", { waitUntil: "networkidle" });
  expect(requests.join()).not.toContain("upload-directly");

  let letUploadGo!: () => void;
  const held = new Promise<void>((resolve) => (letUploadGo = resolve));
  await page.route("**/api/uploadthing*", (route) => held.then(() => route.continue()));
  const photo = { name: "Sam at work.jpg", mimeType: "image/jpeg", buffer: await phonePhoto() };
  await page.getByLabel("Cover image").setInputFiles(photo);
  await page.getByRole("progressbar").waitFor();
  letUploadGo();
  await expectToSee(page, "Ready to save");
  expect(requests.join()).toContain("upload-directly");
  return page;
}

async function saveAndFetchCover(page) {
  await page.getByRole("button", { name: "Save profile" }).click();
  await expectToSee(page, "Profile saved");
  const { heroId } = await db().company.findFirstOrThrow();
  return sharp((await visitor().get(`/images/${heroId}/600.webp`)).bytes).metadata();
}

test("a photo goes straight to UploadThing, is re-encoded all the same, and its original is erased", async () => {
  const mock = await switchToUploadThing();
  const page = await choosePhoto();
  expect([...mock.files.values()]).toMatchObject([{ name: "picture", acl: "private" }]);
  expect(await page.locator("[name=hero]").count()).toBe(0);
  const keys = [...mock.files.keys()];

  const { width, height, exif } = await saveAndFetchCover(page);

  expect([width, height, exif]).toEqual([600, 900, undefined]);
  const erasures = await db().$queryRaw`
    SELECT data, start_after < now() + interval '1 hour' AS soon
    FROM pgboss.job WHERE name = 'erase-files' ORDER BY start_after`;
  expect(erasures).toEqual([true, false].map((soon) => ({ data: { keys }, soon })));
});

test("if the direct upload fails, the photo travels with the form", async () => {
  const mock = await switchToUploadThing();
  mock.failing = true;
  const page = await choosePhoto();
  mock.failing = false;
  expect(await saveAndFetchCover(page)).toMatchObject({ width: 600, height: 900 });
});

test("an upload will be erased even if its arrival is never reported", async () => {
  await switchToUploadThing();
  const [{ key }] = (await askToUpload(await signedIn(await createEmployer()), 10)).json;
  const erasures = await db().$queryRaw`SELECT data FROM pgboss.job WHERE name = 'erase-files'`;
  expect(erasures).toEqual([{ data: { keys: [key] } }]);
});

test("a ticket gets the usual checks, and works only for its own uploader", async () => {
  await switchToUploadThing();
  const [erin, kit] = [
    await signedIn(await createEmployer()),
    await signedIn(await createEmployer()),
  ];
  const save = async (logoTicket: string) =>
    (await erin.get("/dashboard/profile")).submit({ tagline: "Kept" }, { tamper: { logoTicket } });

  const svg = await save(await ticketFor(erin, sampleSvg()));
  expect([svg.status, svg.value("tagline")]).toEqual([400, "Kept"]);
  expect(svg.text).toContain("We cannot use SVG files");
  const borrowed = await save(await ticketFor(kit, await phonePhoto()));
  expect(borrowed.text).toContain("We no longer have that file");
  expect(await db().storedFile.count()).toBe(0);
});

test("an upload needs a token, a sign-in and this site, and a callback needs a signature", async () => {
  const erin = await signedIn(await createEmployer());
  expect((await askToUpload(erin, 10)).status).toBe(404);
  await switchToUploadThing();

  expect((await askToUpload(visitor(), 10)).status).toBe(403);
  expect((await askToUpload(erin, 10, { origin: "https://example.org" })).status).toBe(403);
  expect((await askToUpload(erin, 17_000_000)).status).toBe(400);

  const headers = { "uploadthing-hook": "callback", origin: "https://example.org" };
  const callBack = (body: string) => visitor().request(endpoint, { method: "POST", body, headers });
  expect((await callBack("{}")).json).toEqual({ message: "Invalid signature" });
  expect((await callBack(" ".repeat(20_000))).status).toBe(413);
});
