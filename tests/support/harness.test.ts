import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { openBrowser } from "#tests/support/browser";
import { moveClock } from "#tests/support/clock";
import {
  createApplication,
  createCompany,
  createEmployer,
  createJob,
  createStory,
} from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { db } from "~/platform/db.server";

test.each([1, 2])("test %i starts with no rows, whatever the last one made", async () => {
  expect(await db().company.count()).toBe(0);
  await Promise.all([createApplication(), createStory(), createEmployer()]);
  expect(await createCompany()).toMatchObject({ isListed: true });
});

test("the site sees the test's clock", async () => {
  const job = await createJob();
  moveClock("2041-03-01T12:00:00Z");
  expect((await visitor().get(`/job/${job.id}`)).text).toContain("2025–2041");
});

test("a person can sign in, and send a form that they find on a page", async () => {
  const employer = await createEmployer();
  const page = await (await signedIn(employer)).get("/about");
  expect(page.text).toContain(employer.email);
  const after = await page.submit({}, { button: "Accept all" });
  expect(after.status).toBe(200);
  expect(after.text).not.toContain("Reject non-essential");
});

test("axe runs under the content policy, and finds a fault", async () => {
  const page = await openBrowser({ javaScriptEnabled: true });
  await page.goto("/about");
  await page.evaluate(() =>
    document.querySelector("main")!.append(document.createElement("input")),
  );
  expect((await accessibilityProblems(page)).join()).toContain("label at #main > input");
});
