import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { log } from "~/platform/log.server";
import { packagePath } from "../package-root";

test.each(["/job/%00", "/about?q=a%00b", "/job/%E0%A4%A", "/about?q=%ff"])(
  "the address %s is refused as unreadable",
  async (path) => {
    const page = await visitor().get(path);
    expect([page.status, page.body]).toEqual([400, expect.stringContaining("not valid")]);
  },
);

test.each(["https://elsewhere.example", "null", "not a url"])(
  "a form sent from %s is refused with a 403",
  async (origin) => {
    const page = await visitor().post("/theme", { theme: "dark" }, { headers: { origin } });
    expect(page.status).toBe(403);
    expect(page.headers.has("set-cookie")).toBe(false);
  },
);

test("a form works when the site is reached by another of its names", async () => {
  const headers = { host: "localhost:3000", origin: "http://localhost:3000" };
  const page = await visitor().post("/theme", { theme: "dark" }, { headers });
  expect(page.$("html").attr("data-theme")).toBe("dark");
});

test.each([
  { host: "elsewhere.example" },
  { host: "bad host:99999" },
  { "x-forwarded-host": "elsewhere.example:99999", "x-forwarded-proto": "bad proto" },
])("the forged headers %o change nothing", async (headers) => {
  const honest = await visitor().get("/about");
  const forged = await visitor().get("/about", { headers });
  expect([forged.status, forged.body]).toEqual([200, honest.body]);
  const post = await visitor().post("/theme", { theme: "dark" }, { headers });
  expect(post.$("html").attr("data-theme")).toBe("dark");
});

test("a body of over 50 MB is refused before it is read", async () => {
  const headers = { "content-length": String(50 * 1024 * 1024 + 1), connection: "close" };
  expect((await visitor().post("/theme", {}, { headers })).status).toBe(413);
});

test("a method that Remix cannot take is a 405", async () => {
  expect((await visitor().request("/", { method: "TRACE" })).status).toBe(405);
});

test("hashed assets are compressed and kept for a year, and a missing one is not kept", async () => {
  const sheet = (await visitor().get("/about")).$("link[rel=stylesheet]").attr("href")!;
  const { headers } = await visitor().get(sheet, { headers: { "accept-encoding": "gzip" } });
  expect(headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
  expect(headers.get("content-encoding")).toBe("gzip");
  const brotli = await visitor().get(sheet, { headers: { "accept-encoding": "gzip, br" } });
  expect(brotli.bytes).toEqual(await readFile(packagePath(`build/client${sheet}.br`)));
  expect(brotli.headers.get("content-type")).toContain("text/css");

  const missing = await visitor().get("/assets/missing.js");
  expect(missing.status).toBe(404);
  expect(missing.headers.get("cache-control")).not.toContain("immutable");
});

test("a file with no hash in its name is kept for only an hour", async () => {
  const icon = await visitor().get("/favicon.svg");
  expect(icon.headers.get("cache-control")).toBe("public, max-age=3600");
});

test.each(["/about", "/businesses", "/favicon.svg", "/%00"])(
  "the answer to %s carries the security headers, once",
  async (path) => {
    const { headers } = await visitor().get(path, { followRedirects: false });
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.has("x-powered-by")).toBe(false);
  },
);

test("the log holds no token, whether in the path or the query", async () => {
  const info = vi.spyOn(log, "info");
  onTestFinished(() => info.mockRestore());
  const { status } = await visitor().get("/unsubscribe/secret-token?email=sam@example.com");
  await expect
    .poll(() => info.mock.calls)
    .toEqual([
      [{ method: "GET", path: "/unsubscribe/*", status, ms: expect.any(Number) }, "request"],
    ]);
});

test("/healthz says whether the database answers", async () => {
  expect((await visitor().get("/healthz")).json).toEqual({
    status: "ok",
    database: "up",
    storage: "up",
    mail: "clear",
  });
  changeSettings({ DATABASE_URL: `postgres://nobody@localhost/none?host=${process.env.DATA_DIR}` });
  const page = await visitor().get("/healthz");
  expect([page.status, page.json.database]).toEqual([503, "down"]);
});
