import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { openBrowser, phone } from "#tests/support/browser";
import { createCompany, createJob, createStory } from "#tests/support/factories";
import { samplePng } from "#tests/support/sample-files";
import { storeBytes } from "~/features/files/store-upload.server";

async function fillSite() {
  const { id: heroId } = await storeBytes(
    { name: "hero.png", bytes: await samplePng() },
    "hero",
    null,
  );
  const { id: companyId } = await createCompany({ name: "Boatworks", heroId, skills: ["Joinery"] });
  await createJob({ companyId });
  await createStory({ companyId, title: "Older news" });
  await createStory({
    companyId,
    title: "Launch day",
    videoUrl: "https://vimeo.com/12345",
    content: "# Afloat\n\n![The boat](https://example.com/boat.jpg)",
    gallery: { create: { position: 0, fileId: heroId } },
  });
}

test("a visitor with no JavaScript goes from the home page to a company's story and its video", async () => {
  await fillSite();
  const page = await openBrowser(phone);
  await page.route("https://player.vimeo.com/**", (route) =>
    route.fulfill({ contentType: "text/html", body: "<p>Playing</p>" }),
  );
  await page.goto("/");
  await page.locator(".featured-company").click();
  await page.getByRole("link", { name: "Launch day" }).click();
  await page.getByRole("link", { name: "Show video" }).click();
  expect(await page.frameLocator("iframe").locator("p").innerText()).toBe("Playing");
});

test.each(["light", "dark"] as const)(
  "the pages are accessible in the %s theme",
  async (colorScheme) => {
    await fillSite();
    const page = await openBrowser({ ...phone, colorScheme, javaScriptEnabled: true });
    for (const path of ["/", "/company/boatworks", "/news", "/news/launch-day"]) {
      await page.goto(path);
      expect.soft(await accessibilityProblems(page), path).toEqual([]);
    }
  },
);
