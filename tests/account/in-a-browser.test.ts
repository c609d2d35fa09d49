import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { expectToSee, openBrowser, phone, press } from "#tests/support/browser";
import { createAccount, createApplication, createSession } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { sampleJpeg, unzip } from "#tests/support/sample-files";
import { requestEmailChange } from "~/features/accounts/change-email.server";
import { db } from "~/platform/db.server";

test("without JavaScript, somebody changes their type, profile, address and devices", async () => {
  const account = await createAccount({ accountType: "business" });
  await createSession(account, { device: "Safari on iPad" });
  const page = await openBrowser({ as: account, ...phone });
  await page.goto("/account");
  await press(page, "Reject non-essential");

  await page.getByRole("link", { name: "Make it a personal account" }).click();
  await press(page, "Continue");
  await expectToSee(page, "This is a personal account.");

  await page.getByLabel("Display name").fill("Sammy");
  const photo = { name: "me.jpg", mimeType: "image/jpeg", buffer: await sampleJpeg() };
  await page.locator("input[name=photo]").setInputFiles(photo);
  await press(page, "Save profile");
  await expectToSee(page, "Profile saved");

  await page.getByRole("link", { name: "Email and devices" }).click();
  await press(page, "Sign out Safari on iPad");
  await expectToSee(page, "That device is signed out");
  expect(await db().session.count()).toBe(1);

  await page.getByLabel("New email address").fill(" Sammy@Example.com ");
  await press(page, "Send a link to confirm");
  await page.goto((await waitForMail("sammy@example.com")).link);
  await press(page, "Confirm");
  await expectToSee(page, "You sign in with sammy@example.com");

  await createSession(account);
  await press(page, "Sign out everywhere");
  await expectToSee(page, "You are signed out everywhere.");
  expect(await db().account.findMany({ include: { sessions: true } })).toMatchObject([
    { accountType: "personal", displayName: "Sammy", photoId: expect.any(String), sessions: [] },
  ]);
});

test("without JavaScript, somebody downloads their data and deletes their account", async () => {
  const account = await createAccount();
  await createApplication({ applicantId: account.id, coverLetter: "I build go-karts." });
  const page = await openBrowser({ as: account });
  await page.goto("/account/data");

  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download my data" }).click();
  const files = await unzip(await readFile(await (await downloading).path()));
  expect(String(files["data.json"])).toContain("I build go-karts.");

  await page.getByRole("link", { name: "Delete my account" }).click();
  await expectToSee(page, "1 application");
  await page.getByRole("button", { name: "Delete my account" }).click();
  await expectToSee(page, "Tick the box");
  await page.getByRole("checkbox", { name: "I understand" }).check();
  await page.getByRole("button", { name: "Delete my account" }).click();
  await expectToSee(page, "Your account has been deleted.");
  expect(await db().account.count()).toBe(0);
});

test.each(["light", "dark"] as const)("axe finds nothing in the %s theme", async (colorScheme) => {
  const account = await createAccount();
  await createSession(account, { sharedComputer: true });
  await requestEmailChange(account, "new@example.com", new Date());
  const { link } = await waitForMail("new@example.com");
  const page = await openBrowser({ as: account, javaScriptEnabled: true, colorScheme });

  for (const path of [
    "/account",
    "/account/sign-in",
    link,
    "/account/data",
    "/account/data/delete",
  ]) {
    await page.goto(path);
    expect(await accessibilityProblems(page), path).toEqual([]);
  }
});
