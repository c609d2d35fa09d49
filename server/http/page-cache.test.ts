import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { beforeEach, expect, test } from "vitest";
import { moveClock, moveClockBy } from "#tests/support/clock";
import {
  createAccount,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { browserAgent, signedIn, visitor } from "#tests/support/person";
import { queriesDuring } from "#tests/support/queries";
import { changeSettings } from "#tests/support/settings";
import { saveViews } from "~/features/companies/views.server";
import { db } from "~/platform/db.server";
import { checkCacheOnNextRequest } from "~/platform/cache/cache.server";

let employer, job, path;

beforeEach(async () => {
  changeSettings({ PAGE_CACHE_SECONDS: "30" });
  employer = await createEmployer();
  job = await createJob({ companyId: employer.company.id, title: "Welder" });
  path = `/job/${job.id}`;
  checkCacheOnNextRequest();
});

const renameBehindItsBack = () => db().job.updateMany({ data: { title: "Rigger" } });
const headingFor = async (person) => (await person.get(path)).texts("h1").join();

async function viewsCounted() {
  await saveViews();
  return (await db().dailyViews.findFirst())?.views;
}

test("three hundred pupils who scan one QR code cause one read of the job, and are all counted", async () => {
  const headers = { "user-agent": browserAgent };
  let pages;

  const queries = await queriesDuring(async () => {
    pages = await Promise.all(Array.from({ length: 300 }, () => visitor().get(path, { headers })));
  });

  // The job itself, and those like it.
  expect(queries.filter((sql) => sql.includes('FROM "public"."jobs"'))).toHaveLength(2);
  expect(new Set(pages.map(({ status, body }) => status + body)).size).toBe(1);
  expect(pages.at(-1).headers.has("x-viewed-company")).toBe(false);
  expect(await viewsCounted()).toBe(300);
});

/** A setting shows on each page that is rendered from then on, and empties no cache. */
async function isRenderedFor(person) {
  const credit = `Made by ${crypto.randomUUID()}`;
  changeSettings({ MAKER_CREDIT: credit });
  return (await person.get(path)).text.includes(credit);
}

test("a change on another server shows long before the page expires", async () => {
  await visitor().get(path);
  await renameBehindItsBack();
  await expect.poll(() => headingFor(visitor())).toBe("Rigger");
});

test("a deadline that passes closes a kept page", async () => {
  changeSettings({ PAGE_CACHE_SECONDS: "3600" });
  await db().job.updateMany({ data: { deadline: new Date("2089-07-01") } });
  moveClock("2089-07-01T22:50:00Z");
  const text = async () => (await visitor().get(path)).text;
  expect(await text()).not.toContain("This job has closed");
  moveClock("2089-07-01T23:00:00Z");
  await expect.poll(text).toContain("This job has closed");
});

test("a page outlasts a sign-in and an application, but not PAGE_CACHE_SECONDS", async () => {
  await visitor().get(path);
  await createApplication({ jobId: job.id });
  await visitor().post("/login", { email: employer.email }, { followRedirects: false });
  expect(await isRenderedFor(visitor())).toBe(false);
  moveClockBy(30_000);
  expect(await isRenderedFor(visitor())).toBe(true);
});

test("a change on this server shows at once, to everybody", async () => {
  await visitor().get(path);
  const erin = await signedIn(employer);
  await (await erin.get(`/dashboard/jobs/${job.id}`)).submit({ title: "Rigger" });
  expect(await headingFor(visitor())).toBe("Rigger");
});

test("PAGE_CACHE_SECONDS=0 turns it off", async () => {
  changeSettings({ PAGE_CACHE_SECONDS: "0" });
  await visitor().get(path);
  await renameBehindItsBack();
  expect(await headingFor(visitor())).toBe("Rigger");
});

test("somebody who is signed in neither fills the cache nor reads it", async () => {
  const account = await createAccount();
  const sam = await signedIn(account);
  expect((await sam.get(path)).body).toContain(account.email);
  expect((await visitor().get(path)).body).not.toContain(account.email);

  await renameBehindItsBack();
  expect(await headingFor(sam)).toBe("Rigger");
});

test("a notice is shown to its own visitor, once, and to nobody else", async () => {
  const sam = await signedIn(await createAccount());
  await sam.post("/logout", {}, { followRedirects: false });
  await visitor().get(path);

  expect((await sam.get(path)).text).toContain("You have logged out.");
  for (const next of [await visitor().get(path), await sam.get(path)]) {
    expect(next.text).not.toContain("You have logged out.");
    expect(next.headers.has("set-cookie")).toBe(false);
  }
});

test("each theme and each cookie choice has its own copy, which everybody who made it shares", async () => {
  const [dark, decided, alsoDecided] = [visitor(), visitor(), visitor()];
  await dark.post("/theme", { theme: "dark" });
  for (const person of [decided, alsoDecided]) {
    await (await person.get("/about")).submit({}, { button: "Reject non-essential" });
  }

  const looks = [];
  for (const person of [visitor(), dark, decided]) {
    const page = await person.get(path);
    looks.push([page.$("html").attr("data-theme"), page.text.includes("Reject non-essential")]);
  }
  expect(looks).toEqual([
    ["system", true],
    ["dark", true],
    ["system", false],
  ]);
  expect(await isRenderedFor(alsoDecided)).toBe(false);
});

test("a page is compressed as the browser asks", async () => {
  const ask = (encodings) => visitor().get(path, { headers: { "accept-encoding": encodings } });
  const plain = await ask(undefined);

  expect(brotliDecompressSync((await ask("gzip, deflate, br")).bytes)).toEqual(plain.bytes);
  expect(gunzipSync((await ask("gzip, br;q=0")).bytes)).toEqual(plain.bytes);
  expect(plain.headers.get("vary")).toBe("Accept-Encoding");
});

test("a page that the browser already has is not sent again", async () => {
  changeSettings({ PAGE_CACHE_SECONDS: "0" });
  const headers = { "if-none-match": (await visitor().get(path)).headers.get("etag") };
  const unchanged = await visitor().get(path, { headers });
  expect([unchanged.status, unchanged.body]).toEqual([304, ""]);

  await renameBehindItsBack();
  expect((await visitor().get(path, { headers })).status).toBe(200);
});
