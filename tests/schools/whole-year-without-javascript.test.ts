import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectToSee, follow, openBrowser, phone, press } from "#tests/support/browser";
import { moveClock } from "#tests/support/clock";
import { createAdmin } from "#tests/support/factories";
import { foundFields, hostFields } from "#tests/support/family-placements";
import { waitForMail } from "#tests/support/mailbox";
import { care, inDays } from "#tests/support/placements";

async function open(path: string, options = {}) {
  const page = await openBrowser({ ...phone, ...options });
  await page.goto(path);
  await press(page, "Reject non-essential");
  return page;
}

async function fill(page: Page, values: Record<string, string | boolean>) {
  for (const [name, value] of Object.entries(values)) {
    const control = page.locator(`main [name="${name}"]`).last();
    await (value === true ? control.check() : control.fill(value));
  }
}

/** Follows the email with this subject, as somebody who has never used the site. */
async function answer(email: string, subject: string) {
  const page = await open((await waitForMail(email, subject)).link);
  await page.getByRole("main").getByLabel("Email").fill(email);
  await page.keyboard.press("Enter");
  await page.waitForURL(/\/auth\/manual/);
  await page.goto((await waitForMail(email, "Sign in")).link);
  await page.getByRole("main").getByRole("button").first().click();
  return page;
}

const roll = [
  "Adno,Legal Surname,Forename,Year,Reg,Date of birth,Parent Email",
  "1000,Reed,Pip,10,10A,01/02/2012,pat@example.com",
  ...Array.from(
    { length: 179 },
    (_, n) => `${1001 + n},Sample ${n},Sam,10,10${"ABCDEF"[n % 6]},01/02/2012,home${n}@example.com`,
  ),
].join("\r\n");

test("a school goes from nothing, through its roll and a placement that a family found, to its evidence", async () => {
  // The placement has to end in the school year in which it is added.
  moveClock(`${new Date().getFullYear() + 1}-03-01T10:00Z`);
  const admin = await open("/admin/schools/new", { as: await createAdmin() });
  await fill(admin, { name: "Combe School", leadEmail: "tess@example.com" });
  await press(admin, "Add the school");

  const tess = await answer("tess@example.com", "Combe School");
  await fill(tess, { firstName: "Tess", lastName: "Chalk" });
  for (const box of await tess.getByRole("main").getByRole("checkbox").all()) await box.check();
  await press(tess, "Continue");
  await follow(tess, "Import your roll");
  const file = { name: "Year 10.csv", mimeType: "text/csv", buffer: Buffer.from(roll) };
  await tess.locator('input[type="file"]').setInputFiles(file);
  await press(tess, "Preview");
  await press(tess, "Import the roll");
  await tess.goto("/school");
  await expectToSee(tess, /180\s+No place/);

  await fill(tess, { q: "reed" });
  await press(tess, "Show");
  await follow(tess, "Add a placement");
  await fill(tess, foundFields({ guardianEmail: "" }));
  await press(tess, "Send to the employer");
  await tess.goto("/school");
  await expectToSee(tess, /1\s+Waiting for the host\s+179\s+No place/);

  const hal = await open((await waitForMail("hal@example.com", "Can you confirm")).link);
  await press(hal, "Continue");
  await fill(hal, hostFields());
  await press(hal, "Confirm the placement");

  const pat = await answer("pat@example.com", "Your turn");
  await fill(pat, { firstName: "Pat", lastName: "Reed", ...care });
  await press(pat, "Give consent");

  await tess.reload();
  await follow(tess, "Waiting for the school");
  await follow(tess, "Your turn");
  await press(tess, "Approve the placement");
  await expectToSee(tess, "Placement confirmed");
  await tess.goto("/school");
  await follow(tess, "Visit sheet");
  await expectToSee(tess, /Pip Reed at Quince Joinery[^]*4 Mill Lane, Bideford[^]*01632 960123/);

  await follow(tess, "Board");
  await follow(tess, "No place");
  await follow(tess, "Remind these");
  await press(tess, "Send reminders");
  await expectToSee(tess, "179 reminders sent");
  await waitForMail("home0@example.com", "Sam has no work experience place yet");

  moveClock(`${inDays(15)}T12:00Z`);
  await hal.reload();
  await fill(hal, { daysAttended: "5", reference: "Careful, and curious." });
  await press(hal, "Send reference");

  await tess.goto("/school/encounters/new");
  await tess.getByLabel("Talk", { exact: true }).check();
  await fill(tess, { employer: "Taw Boats" });
  await tess.locator('[name="years"]').check();
  await press(tess, "Record it");

  await tess.goto("/school/evidence");
  await expectToSee(tess, /180 pupils[^]*181\s+0 pupils have none[^]*\b1\s+179 pupils have none/);
  const exported = await (await tess.request.get("/school/evidence.csv")).text();
  expect(exported.trim().split("\r\n")).toHaveLength(1 + 181);
  expect(exported).toMatch(/1000.*Quince Joinery/);
}, 120_000);
