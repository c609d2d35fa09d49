import { expect, onTestFinished, test } from "vitest";
import { startApprenticeships } from "#tests/support/apprenticeships";
import { expectToSee, follow, openBrowser, press } from "#tests/support/browser";
import { runMakers } from "#tests/support/makers";
import { feed, openNamesZip, villages, zipOf } from "#tests/support/region-files";
import { startService } from "#tests/support/service";
import { changeSettings } from "#tests/support/settings";
import { startSmtp } from "#tests/support/smtp";
import { fetchRegionLater } from "~/features/region-import/fetch-region.server";
import { newPath, ownSite } from "./sites";

const members = `Company name,Sector,Email,Town,Postcode,Website,Phone,Address
Example Gears,Mechanical Engineering,gears@example.com,Bideford,EX39 9ZZ,gears.example.com,01632 960123,1 Example Way`;

test("without JavaScript, an empty site in production is set up, filled, claimed and reported on", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const files = { "/names": await openNamesZip(villages), "/buses": await zipOf(feed) };
  const data = await startService(({ url }, response) => response.end(files[url]));
  await startApprenticeships();
  changeSettings({
    MAKERS_DEMO: undefined,
    SMTP_URL: smtp.url,
    OPEN_NAMES_URL: `${data}/names`,
    TIMETABLE_URL: `${data}/buses`,
  });
  const command = (...args) => runMakers(args, { ...process.env, ...ownSite() });

  const admin = await openBrowser();
  await admin.goto(
    /http\S+/.exec((await command("admin", "grant", "chair@example.org")).output)[0],
  );
  await admin.locator("main form button").first().click();
  await admin.goto("/admin/setup");
  await expectToSee(admin, "7 steps to go");
  await press(admin, "Send me a test email");
  await press(admin, "Turn the street map on");
  await press(admin, "Fetch places, buses and schools");
  await fetchRegionLater.run({});

  await follow(admin, "Import your list");
  await admin
    .getByLabel("Spreadsheet")
    .setInputFiles({ name: "members.csv", mimeType: "text/csv", buffer: Buffer.from(members) });
  await press(admin, "Preview");
  await press(admin, "Import 1 company");
  await admin.goto("/admin/sources");
  await admin.getByRole("button", { name: "Run now" }).click();
  await expectToSee(admin, "1 open job");
  await admin.goto("/admin/companies/invite");
  await admin.locator("main form button").first().click();

  const invitation = () =>
    smtp.received.find(({ recipients }) => recipients.includes("gears@example.com"))?.text;
  await expect.poll(invitation).toContain("/welcome/");
  const member = await openBrowser();
  await member.goto(/http\S+\/welcome\/\S+/.exec(invitation())[0]);
  await member.getByLabel("First name").fill("Gil");
  await member.getByLabel("Last name").fill("Gears");
  await member.getByLabel("I am 18 or over, and I act for Example Gears").check();
  await press(member, "Confirm");
  await expectToSee(member, "The page is yours");
  await member.goto("/dashboard/jobs");
  await expectToSee(member, /Apprentice Fitter 1[^]*From Find an Apprenticeship/);

  expect((await command("backup", await newPath("site.jsonl.gz"))).status).toBe(0);
  await admin.goto("/admin/setup");
  await expectToSee(admin, "Everything that a launch needs is in place");
  await admin.goto("/admin/figures?from=2026-01-01");
  await expectToSee(admin, /Bideford\s+1\s+0\s+0/);
});
