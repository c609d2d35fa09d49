import { expect, test } from "vitest";
import { expectToSee, openBrowser, phone, press } from "#tests/support/browser";
import { createAccount, createEmployer, createJob } from "#tests/support/factories";
import { samplePdf } from "#tests/support/sample-files";
import { db } from "~/platform/db.server";

const letter = "Dear Erin, I built a canoe with my gran last summer, and it very nearly floats.";

async function filledIn(options = {}) {
  const { company } = await createEmployer();
  const job = await createJob({ companyId: company.id });
  const as = await createAccount();
  const page = await openBrowser({ as, javaScriptEnabled: true, ...phone, ...options });
  await page.goto(`/job/${job.id}/apply`);
  await page.locator("dialog:modal").waitFor();
  await page.getByLabel("Covering letter").fill(letter);
  await page
    .locator("[name=cv]")
    .setInputFiles({ name: "mine.pdf", mimeType: "application/pdf", buffer: await samplePdf() });
  return page;
}

test("following a link in the error summary keeps the form as it was", async () => {
  const page = await filledIn();
  await press(page, "Submit Application");
  await page.getByRole("link", { name: "Privacy consent required" }).click();
  await page.keyboard.press("Space");
  await press(page, "Submit Application");

  await expectToSee(page, "Application submitted successfully!");
  expect(await db().application.findMany({ include: { cv: true } })).toMatchObject([
    { coverLetter: letter, cv: { name: "mine.pdf" } },
  ]);
});

test("a form that is sent with no signal can be sent again, with its file", async () => {
  const page = await filledIn({ expectedErrors: /Failed to fetch/ });
  await page.getByLabel("I accept the").check();
  await page.context().setOffline(true);
  await press(page, "Submit Application");
  await expectToSee(page, /We could not reach the site[^]*very nearly floats/);
  await Promise.all([page.waitForEvent("requestfailed"), press(page, "Send it again")]);
  await expectToSee(page, "Send it again");

  await page.context().setOffline(false);
  await press(page, "Send it again");
  await expectToSee(page, "Application submitted successfully!");
  expect(await db().application.findMany({ include: { cv: true } })).toMatchObject([
    { coverLetter: letter, cv: { name: "mine.pdf" } },
  ]);
});

test("so can a dashboard form, when nothing else fails", async () => {
  const employer = await createEmployer();
  const job = await createJob({ companyId: employer.company.id });
  const expectedErrors = /Failed to fetch/;
  const page = await openBrowser({ as: employer, javaScriptEnabled: true, expectedErrors });
  await page.goto(`/dashboard/jobs/${job.id}`, { waitUntil: "networkidle" });
  await page.getByLabel("Job title").fill("Rigger");
  await page.route(/_data=/, (route) => route.abort("internetdisconnected"), { times: 1 });
  await page.getByLabel("Job title").press("Enter");

  await press(page, "Send it again");
  await expect.poll(async () => (await db().job.findFirst())?.title).toBe("Rigger");
});

test("a phone number is tidied on leaving its field, and anything else is left to be refused", async () => {
  const field = (await filledIn()).getByLabel("Phone");
  for (const [typed, left] of [
    ["+44 (0)1632 960123", "+441632960123"],
    ["-------", "-------"],
  ]) {
    await field.fill(typed);
    await field.blur();
    expect(await field.inputValue()).toBe(left);
  }
});

test("a file can be dropped anywhere in its box, and taken out again", async () => {
  const page = await filledIn();
  const [box, input] = [page.locator(".file-drop"), page.locator("[name=cv]")];
  expect((await input.boundingBox())!.height).toBe(await box.evaluate((it) => it.clientHeight));

  await press(page, "Do not use this one");
  expect(await input.inputValue()).toBe("");
  expect(await page.getByText("mine.pdf").count()).toBe(0);
});
