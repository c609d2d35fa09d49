import { expect, test } from "vitest";
import { openApplyForm } from "#tests/support/applying";
import { expectToSee, openBrowser, press } from "#tests/support/browser";
import { createEmployer, createJob } from "#tests/support/factories";

function answering(page, choice: "accept" | "dismiss") {
  return new Promise((resolve) =>
    page.once("dialog", (dialog) => dialog[choice]().then(() => resolve(dialog.type()))),
  );
}

test("Escape asks before it takes away a letter", async () => {
  const { job, account } = await openApplyForm();
  const page = await openBrowser({ as: account, javaScriptEnabled: true });
  await page.goto(`/job/${job.id}/apply`);
  await page.waitForSelector("dialog:modal");
  await page.getByLabel("Covering letter").click();
  await page.keyboard.type("Dear Erin");

  const asked = answering(page, "dismiss");
  await page.keyboard.press("Escape");
  expect(await asked).toBe("beforeunload");
  expect(await page.getByLabel("Covering letter").inputValue()).toBe("Dear Erin");
});

test("the sidebar asks before it takes away an edit, and saving does not", async () => {
  const employer = await createEmployer();
  const { id } = await createJob({ companyId: employer.company.id });
  const page = await openBrowser({ as: employer, javaScriptEnabled: true });
  await page.goto(`/dashboard/jobs/${id}`, { waitUntil: "networkidle" });
  await page.getByLabel("Job title").fill("Boat builder");

  const asked = answering(page, "dismiss");
  await page.getByRole("link", { name: "Team" }).click();
  expect(await asked).toBe("confirm");
  await press(page, "Save changes");
  await expectToSee(page, "Job saved");
});
