import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blankDatabase, scratchDirectory } from "#tests/support/database";
import { createCompany } from "#tests/support/factories";
import { runMakers, startMakers } from "#tests/support/makers";
import { browserAgent } from "#tests/support/person";
import { origin } from "#tests/support/site";
import { db } from "~/platform/db.server";

const production = () => ({
  HOST: "127.0.0.1",
  PORT: "0",
  DATABASE_URL: process.env.DATABASE_URL,
  DATA_DIR: process.env.DATA_DIR,
  APP_ORIGIN: "https://makers.example.com",
  SESSION_SECRET: "a secret that only tests use",
  // Nothing is sent in these tests.
  SMTP_URL: origin.replace("http", "smtp"),
  MAIL_FROM: "makers@example.com",
  OPERATOR_NAME: "Example Operator",
  CONTACT_EMAIL: "contact@example.com",
});

async function startProduction(extra = {}) {
  const makers = startMakers(["start"], { ...production(), ...extra });
  return { ...makers, url: `http://127.0.0.1:${await makers.printed(/"port":(\d+)/)}` };
}

test.each([
  ...["demo", "start", "migrate", "seed", "backup", "restore", "doctor"],
  ...["admin grant", "admin revoke", "import companies", "import postcodes"],
])("%s has help", async (command) => {
  const { status, output } = await runMakers([...command.split(" "), "--help"]);
  expect([status, output]).toEqual([0, expect.stringContaining(`Usage: makers ${command}`)]);
});

test.each([
  [["launch"], "unknown command"],
  [["seed", "--scale", "lots"], "Give a whole number"],
  [["backup", ".", "--overwrite"], "is a folder"],
  [["restore", "."], "There is no file called"],
])("%j fails, and says why", async (args, reason) => {
  expect(await runMakers(args)).toEqual({ status: 1, output: expect.stringContaining(reason) });
});

test("start names every setting that is missing", async () => {
  const { status, output } = await runMakers(["start"], { MAKERS_DEMO: "true" });
  expect(status).toBe(1);
  const needed = Object.keys(production()).filter((name) => !["HOST", "PORT"].includes(name));
  for (const name of needed) expect(output).toContain(name);
});

test("a command says when it cannot reach the database", async () => {
  const DATABASE_URL = `postgres://makers@/makers?host=${await scratchDirectory()}`;
  expect(await runMakers(["migrate"], { DATABASE_URL })).toEqual({
    status: 1,
    output: expect.stringContaining("Could not connect to the database"),
  });
});

test("start says when its port is in use", async () => {
  const { status, output } = await runMakers(["start"], {
    ...production(),
    PORT: new URL(origin).port,
  });
  expect([status, output]).toEqual([1, expect.stringContaining("is in use. Set PORT")]);
});

test("production has no mailbox, even when asked to be a demo", async () => {
  const { url } = await startProduction({ MAKERS_DEMO: "true" });
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect((await fetch(`${url}/dev/mail`)).status).toBe(404);
  expect((await fetch(`${url}/dev/mail.json`)).status).toBe(404);
});

test("SIGTERM finishes a request in flight, and does not wait for one that has stalled", async () => {
  const { url, child, printed, finished } = await startProduction();
  const headers = { "content-type": "application/x-www-form-urlencoded", expect: "100-continue" };
  const begin = () => request(`${url}/theme`, { method: "POST", headers });
  const [slow, stalled] = [begin(), begin()];
  const cutOff = once(stalled, "error");
  await Promise.all([once(slow, "continue"), once(stalled, "continue")]);

  child.kill("SIGTERM");
  await printed(/(stopping)/);
  const [response] = await once(slow.end("theme=dark"), "response");

  expect(response.headers["set-cookie"].join()).toContain("theme=dark");
  expect((await finished).status).toBe(0);
  await cutOff;
});

test("two servers add their views together, saving them as they stop", async () => {
  const company = await createCompany();
  const servers = await Promise.all([startProduction(), startProduction()]);
  const headers = { "user-agent": browserAgent };
  for (const { url } of servers) await fetch(`${url}/company/${company.slug}`, { headers });

  for (const { child } of servers) child.kill("SIGTERM");
  await Promise.all(servers.map(({ finished }) => finished));
  expect(await db().dailyViews.findMany()).toMatchObject([{ companyId: company.id, views: 2 }]);
});

test("migrate needs only DATABASE_URL, and can be run twice", async () => {
  // An empty value counts as unset.
  const settings = { DATABASE_URL: await blankDatabase(), LOG_LEVEL: "" };
  const first = await runMakers(["migrate"], settings);
  expect(first).toEqual({ status: 0, output: expect.stringContaining("Applied 0001_tables") });
  const second = await runMakers(["migrate"], settings);
  expect(second).toEqual({ status: 0, output: "The database is up to date.\n" });
});

test("the demo seeds itself once, lets a command join it, and keeps its secret", async () => {
  const settings = { PORT: "0", DATA_DIR: await scratchDirectory() };
  const secret = () => readFile(join(settings.DATA_DIR, "demo-secret"), "utf8");
  const demo = startMakers(["demo"], settings);
  const url = await demo.printed(/running at (\S+)/);
  expect((await fetch(`${url}/dev/mail`)).status).toBe(200);
  const firstSecret = await secret();

  const seed = await runMakers(["seed"], settings);
  expect([seed.status, seed.output]).toEqual([1, expect.stringContaining("already holds data")]);
  expect(seed.output).toContain(`uses the demo's database in ${settings.DATA_DIR}`);
  demo.child.kill("SIGTERM");
  expect(await demo.finished).toEqual({ status: 0, output: expect.stringContaining("Adding") });

  const again = startMakers(["demo"], settings);
  expect(await again.printed(/([^]*)running at/)).not.toContain("Adding");
  expect(await secret()).toBe(firstSecret);
}, 180_000);
