import { expect, test } from "vitest";
import { visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";

test.each([
  ["/", "Something went wrong", "It is our fault, not yours."],
  ["/careers", "Error loading jobs", "Failed to load job opportunities"],
  ["/job/abc123", "Error loading job", "Could not load job details"],
  ["/makers-map", "Error loading companies", "Failed to load companies"],
  ["/company/boatworks", "Error loading profile", "Failed to load company profile"],
  ["/news", "Unable to load stories", "Please refresh the page and try again."],
  ["/news/launch-day", "Unable to load story", "Please refresh the page and try again."],
])("without a database, %s says %j and shows no empty list", async (path, title, text) => {
  changeSettings({ DATABASE_URL: "postgres://nobody@localhost/none?host=/no/such/folder" });
  const page = await visitor().get(path);
  expect(page.status).toBeGreaterThanOrEqual(500);
  expect(page.texts("h1")).toEqual([title]);
  expect(page.title).toContain(title);
  expect(page.text).toContain(text);
});
