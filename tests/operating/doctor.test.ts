import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createAdmin } from "#tests/support/factories";
import { runMakers } from "#tests/support/makers";
import { startSmtp } from "#tests/support/smtp";
import { startUploadThing } from "#tests/support/uploadthing";
import { db } from "~/platform/db.server";
import { settingNames } from "~/platform/settings.server";
import { packagePath } from "../../server/package-root";
import { emptySite, filesIn, newPath, ownSite, query } from "./sites";

async function readySite() {
  const smtp = await startSmtp();
  const maps = createServer(({ url }, response) =>
    response.end(url === "/style" ? '{"version":8,"layers":[]}' : "<html>"),
  );
  await once(maps.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => Promise.all([smtp.stop(), maps.close()]));
  const settings = {
    ...ownSite(),
    APP_ORIGIN: "https://makers.example.com",
    TRUST_PROXY: "1",
    SESSION_SECRET: "a secret that only tests use",
    SMTP_URL: smtp.url,
    MAIL_FROM: "makers@example.com",
    OPERATOR_NAME: "Example Operator",
    CONTACT_EMAIL: "contact@example.com",
    MAP_STYLE_URL: `http://127.0.0.1:${maps.address().port}/style`,
  };
  return { smtp, settings };
}

const failures = (output) => [...output.matchAll(/^FAIL +(.+?) {2}/gm)].map(([, name]) => name);

test("a site that is ready passes, sends one email and keeps no file", async () => {
  const { smtp, settings } = await readySite();
  await createAdmin();
  await db().postcode.create({ data: { postcode: "EX31 1DX", latitude: 51.08, longitude: -4.06 } });

  const result = await runMakers(["doctor", "--to", "jo@example.com"], settings);
  expect(result).toEqual({ status: 0, output: expect.stringContaining("Ready to launch.") });
  expect(smtp.received).toMatchObject([{ recipients: ["jo@example.com"] }]);
  expect(smtp.received[0].headers.get("list")).toMatchObject({
    unsubscribe: { url: expect.stringMatching(/^https:\/\/makers.example.com\//) },
    "unsubscribe-post": { name: "List-Unsubscribe=One-Click" },
  });
  expect(filesIn(settings)).toEqual([]);
});

test("UploadThing's refusal of private files is explained, and a region in the US is named", async () => {
  const store = await startUploadThing({ region: "sea1" });
  onTestFinished(store.stop);
  const settings = { ...(await readySite()).settings, ...store.env };
  expect((await runMakers(["doctor"], settings)).output).toMatch(
    /ok +Storage.*sea1\s+.*outside Europe/,
  );

  store.refusesPrivate = true;
  const { output } = await runMakers(["doctor"], settings);
  expect(output).toMatch(
    /FAIL +Storage.*may not keep private files[^]*paid plan.*Allow Overriding ACL/,
  );
});

test("missing settings are named, and nothing that needs them is tried", async () => {
  const { status, output } = await runMakers(["doctor"], { MAKERS_DEMO: "true" });
  expect([status, failures(output)]).toEqual([1, ["Settings"]]);
  expect(output).toMatch(/DATABASE_URL is not set[^]*SMTP_URL is not set/);
  expect(output).toMatch(/Storage +not checked/);
});

test("every problem is reported at once, with what to do", async () => {
  const { smtp, settings } = await readySite();
  smtp.refuseSenders = 550;
  const notAFolder = await newPath();
  writeFileSync(notAFolder, "");
  const { status, output } = await runMakers(["doctor"], {
    ...settings,
    TRUST_PROXY: undefined,
    DATA_DIR: notAFolder,
    MAP_STYLE_URL: undefined,
  });

  expect(status).toBe(1);
  expect(failures(output)).toEqual([
    "Address",
    "Storage",
    "Email",
    "Admin",
    "Postcodes",
    "Street map",
  ]);
  expect(output).toMatch(/TRUST_PROXY[^]*550[^]*admin grant[^]*region fetch[^]*MAP_STYLE_URL/);
});

test("the demo's data, plain HTTP and an address that is no map style are problems", async () => {
  const { settings } = await readySite();
  await createAdmin({ email: "admin@example.com" });
  const { output } = await runMakers(["doctor"], {
    ...settings,
    APP_ORIGIN: "http://makers.example.com",
    MAP_STYLE_URL: `${settings.MAP_STYLE_URL}-gallery`,
  });
  expect(output).toMatch(/is not encrypted[^]*fictional data[^]*does not lead to a map style/);
});

test("a database that is behind is reported, and left as it is", async () => {
  const settings = { ...(await readySite()).settings, ...(await emptySite()) };
  const { output } = await runMakers(["doctor"], settings);
  expect(output).toMatch(/migrations to apply\s+Run: makers migrate/);
  expect(await query(settings, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
});

test("the manual explains every setting", () => {
  const manual = readFileSync(packagePath("docs/operators/running.md"), "utf8");
  expect(settingNames.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
