import { beforeEach, expect, test } from "vitest";
import { expectToSee, openBrowser, phone } from "#tests/support/browser";
import { createJob } from "#tests/support/factories";

const titles = (page) => expect.poll(() => page.locator(".job-card h3").allTextContents());

beforeEach(async () => {
  await createJob({ title: "Packer", jobType: "Seasonal", requiredSkills: ["Lifting"] });
  await createJob({ title: "Welder", salary: "£25k", youngestAgeBand: "adult" });
});

test.each([false, true])(
  "filter, open a job and press Back to the same results (JavaScript: %s)",
  async (javaScriptEnabled) => {
    const page = await openBrowser({ ...phone, javaScriptEnabled });
    await page.goto("/careers");
    await page.getByRole("button", { name: "Reject non-essential" }).click();
    await page.getByText("Filter and sort").click();
    await page.getByLabel("Job type").selectOption("Seasonal");
    if (!javaScriptEnabled) await page.getByRole("button", { name: "Search", exact: true }).click();
    await titles(page).toEqual(["Packer"]);

    await page.getByRole("link", { name: "View Details" }).click();
    await expectToSee(page, "Job Description");
    await page.goBack();
    await titles(page).toEqual(["Packer"]);
    expect(await page.getByLabel("Job type").inputValue()).toBe("Seasonal");

    await page.goBack();
    await titles(page).toEqual(["Welder", "Packer"]);
    expect(await page.getByLabel("Job type").inputValue()).toBe("");
  },
);

test("results and counts follow the typing, and Back undoes it in one step", async () => {
  const page = await openBrowser({ javaScriptEnabled: true });
  await page.goto("/careers");
  const box = page.getByRole("searchbox");
  await box.pressSequentially("wel");
  await titles(page).toEqual(["Welder"]);
  await page.keyboard.type("der");
  await page.waitForURL(/q=welder/);
  expect(await page.getByLabel("Job type").textContent()).toBe("All TypesFull-time (1)");
  expect(await page.getByLabel("Sort by").locator(":checked").textContent()).toBe("Best match");

  await page.goBack();
  await titles(page).toEqual(["Welder", "Packer"]);
  expect(await box.inputValue()).toBe("");
});

test("on a phone, the first job is on the first screen", async () => {
  const page = await openBrowser(phone);
  await page.goto("/careers");
  await page.getByRole("button", { name: "Reject non-essential" }).click();
  await page.goto("/careers?q=packer&type=Seasonal");
  const { y, height } = await page.locator(".job-card header").boundingBox();
  expect(y + height).toBeLessThan(phone.viewport.height);
});
