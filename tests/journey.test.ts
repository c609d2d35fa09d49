import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { expectToSee, follow, openBrowser, phone, press } from "#tests/support/browser";
import { waitForMail } from "#tests/support/mailbox";
import { sampleDocx, samplePdf, samplePng } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";

async function registerCompany(page, confirm) {
  await page.goto("/signup/business");
  await press(page, "Reject non-essential");
  await page.getByLabel("First name").fill("Erin");
  await page.getByLabel("Last name").fill("Example");
  await page.getByLabel("Work email address").fill("erin@example.com");
  await page.getByLabel("Company name").fill("Café Ørsted Boats");
  await page.getByLabel("Sector").selectOption("Aerospace & Marine");
  await page.getByLabel("Town").fill("Appledore");
  await page.getByLabel("Postcode").fill("ex391aa");
  await press(page, "Create Account");
  await expectToSee(page, "Magic link sent! ✨");
  await confirm(page, await waitForMail("erin@example.com", "Sign in"));
  await page.waitForURL("/dashboard");
}

async function byLink(page, { link }) {
  await page.goto(link);
  await press(page, "Confirm");
}

async function byCode(page, { code }) {
  await page.getByLabel("6-digit code").fill(code);
  await press(page, "Sign In");
}

async function fillInProfile(page) {
  await page.goto("/dashboard/profile");
  const logo = { name: "logo.png", mimeType: "image/png", buffer: await samplePng() };
  await page.locator("input[name=logo]").setInputFiles(logo);
  await page
    .locator("[name=description]")
    .last()
    .fill("We build and mend wooden boats on the Torridge.");
  await page.locator("[name=teamSize]").selectOption("6-10 employees");
  await page.locator("[name=website]").fill("boats.example.com");
  await page.locator("[name=phone]").fill("+44 (0)1632 960123");
  await press(page, "Save profile");
  await expectToSee(page, "Profile saved");
}

async function publishJob(page) {
  await page.goto("/dashboard/jobs/new");
  await page.getByLabel("Job title").fill("Apprentice Boatbuilder");
  await page.locator("[name=jobType]").selectOption("Apprenticeship");
  await page.locator("[name=location]").fill("Appledore");
  await page.locator("[name=salary]").fill("£8.50/hr");
  await page.locator("textarea[name=description]").fill("Learn to steam, plank and caulk.");
  await press(page, "Publish job");
  await expectToSee(page, "Job published");
}

async function findJobAndSignUp(page, confirm) {
  await page.goto("/careers");
  await press(page, "Reject non-essential");
  await follow(page, "Apprentice Boatbuilder");
  await expectToSee(page, "Learn to steam, plank and caulk.");
  const jobUrl = page.url();
  await follow(page, "Café Ørsted Boats");
  await page.waitForURL("/company/cafe-orsted-boats");
  await expectToSee(page, "We build and mend wooden boats");
  await page.goBack();

  await follow(page, "Apply Now");
  await expectToSee(page, "Please log in to submit an application. Type your email below");
  await follow(page, "Create an account");
  await follow(page, "Create a personal account");
  await page.getByLabel("First name").fill("Sam");
  await page.getByLabel("Last name").fill("Sample");
  await page.getByLabel("Email address").fill("sam@example.com");
  await page.getByLabel("Finished Year 11, and under 18").check();
  await press(page, "Create Account");
  await confirm(page, await waitForMail("sam@example.com", "Sign in"));
  await page.waitForURL(`${jobUrl}/apply`);
}

test.for([
  { mode: "off", javaScriptEnabled: false, confirm: byLink, name: "cv.pdf", make: samplePdf },
  { mode: "on", javaScriptEnabled: true, confirm: byCode, name: "cv.docx", make: sampleDocx },
])(
  "an employer posts a job, a young person applies, and is shortlisted, with JavaScript $mode",
  { timeout: 120_000 },
  async ({ javaScriptEnabled, confirm, name, make }) => {
    changeSettings({ PAGE_CACHE_SECONDS: "5" });
    const employer = await openBrowser({ javaScriptEnabled });
    await registerCompany(employer, confirm);
    await fillInProfile(employer);
    await publishJob(employer);

    const applicant = await openBrowser({ javaScriptEnabled, ...phone });
    await findJobAndSignUp(applicant, confirm);
    const dialog = applicant.getByRole("dialog", { name: "Apply for Apprentice Boatbuilder" });
    if (javaScriptEnabled) await applicant.locator("dialog:modal").waitFor();
    const cv = await make();
    await dialog.getByLabel("Covering letter").fill("I built a canoe with my gran.");
    await dialog
      .locator("[name=cv]")
      .setInputFiles({ name, mimeType: "application/octet-stream", buffer: cv });
    await press(dialog, "Submit Application");
    await expectToSee(applicant, "Privacy consent required");
    expect(await applicant.title()).toMatch(/^Error: /);
    await dialog.getByLabel("I accept the").check();
    await press(dialog, "Submit Application");
    await expectToSee(applicant, "Application submitted successfully!");
    await waitForMail("sam@example.com", "has been sent");

    await employer.goto((await waitForMail("erin@example.com", "New application")).link);
    await expectToSee(employer, "I built a canoe with my gran.");
    await expectToSee(employer, "Under 18");
    const [download] = await Promise.all([
      employer.waitForEvent("download"),
      follow(employer, "Download CV"),
    ]);
    expect(download.suggestedFilename()).toBe(name);
    expect((await readFile(await download.path())).equals(cv)).toBe(true);
    await press(employer, "Shortlist");
    await expectToSee(employer, "Status changed");

    expect((await waitForMail("sam@example.com", "An update")).text).toContain("shortlisted");
    await applicant.goto("/account/applications");
    await expectToSee(applicant, /Apprentice Boatbuilder[^]*Shortlisted/);
  },
);
