import { describe, expect, test } from "vitest";
import { expectToSee, openBrowser, phone } from "#tests/support/browser";
import { createAccount, createJob, createStory } from "#tests/support/factories";
import { origin } from "#tests/support/site";

test("the side menu opens on a phone without JavaScript", async () => {
  const page = await openBrowser(phone);
  await page.goto("/about");
  await page.locator(".side-menu summary").click();
  await page.getByRole("navigation", { name: "Menu" }).getByText("For Makers").click();
  await expectToSee(page, "Joining is free");
});

test("a tap beside the side menu closes it, and does not follow the link underneath", async () => {
  const page = await openBrowser(phone);
  await page.goto("/about");
  const brand = await page.locator(".site-header .brand").boundingBox();
  await page.locator(".side-menu summary").click();
  await page.mouse.click(brand.x + 5, brand.y + 20);
  expect(await page.getByRole("navigation", { name: "Menu" }).isVisible()).toBe(false);
  expect(page.url()).toBe(`${origin}/about`);
});

test("Share shows the address to copy without JavaScript", async () => {
  const job = await createJob();
  const page = await openBrowser();
  await page.goto(`/job/${job.id}`);
  await page.getByRole("button", { name: "Share" }).click();
  expect(await page.getByRole("textbox", { name: "Copy this link" }).inputValue()).toBe(
    `${origin}/job/${job.id}`,
  );
});

describe("with JavaScript", () => {
  test.each(["/about", "/notifications"])(
    "the account menu on %s closes on Escape and on a click elsewhere",
    async (path) => {
      const page = await openBrowser({ javaScriptEnabled: true, as: await createAccount() });
      await page.goto(path, { waitUntil: "networkidle" });
      const logOut = page.getByRole("button", { name: "Log out" });
      for (const close of [() => page.keyboard.press("Escape"), () => page.locator("h1").click()]) {
        await page.locator(".account-menu summary").click();
        expect(await logOut.isVisible()).toBe(true);
        await close();
        expect(await logOut.isVisible()).toBe(false);
      }
    },
  );

  test("changing the theme keeps a half-written message, and lasts", async () => {
    const page = await openBrowser({ javaScriptEnabled: true });
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await page.goto("/contact");
    await page.getByLabel("Your message").fill("Hello 👋🏽");
    await expectToSee(page, "7/4000 characters");

    await page.getByRole("button", { name: "Dark" }).click();
    await expect.poll(() => page.context().cookies()).toMatchObject([{ value: "dark" }]);
    expect(await background()).toBe("rgb(12, 23, 34)");
    expect(await page.getByLabel("Your message").inputValue()).toBe("Hello 👋🏽");

    await page.goto("/about");
    expect(await background()).toBe("rgb(12, 23, 34)");
  });

  test("answering the cookie banner keeps a half-written message, and lasts", async () => {
    const page = await openBrowser({ javaScriptEnabled: true });
    await page.goto("/contact");
    await page.getByLabel("Your message").fill("Hello");
    await page.getByText("Manage").click();
    await page.getByLabel("Marketing").check();
    await page.getByRole("button", { name: "Save my choices" }).click();
    await expect.poll(() => page.context().cookies()).toHaveLength(1);
    expect(await page.locator(".cookie-banner").isVisible()).toBe(false);
    expect(await page.getByLabel("Your message").inputValue()).toBe("Hello");

    await page.goto("/cookies");
    expect(await page.locator("input:checked").getAttribute("name")).toBe("marketing");
  });

  test("accepting cookies on a story shows the video that was waiting", async () => {
    const { slug } = await createStory({ videoUrl: "https://vimeo.com/12345" });
    const page = await openBrowser({ javaScriptEnabled: true });
    await page.route("https://player.vimeo.com/**", (route) =>
      route.fulfill({ contentType: "text/html", body: "<p>Playing</p>" }),
    );
    await page.goto(`/news/${slug}`);
    await page.getByRole("button", { name: "Accept all" }).click();
    expect(await page.frameLocator("iframe").locator("p").innerText()).toBe("Playing");
  });

  test("a refused form moves the keyboard to what is wrong", async () => {
    const page = await openBrowser({ javaScriptEnabled: true });
    await page.goto("/contact");
    await page.getByRole("button", { name: "Send message" }).click();
    expect(await page.locator(".error-summary:focus").innerText()).toContain("Enter your name.");
  });

  test("a notice can be dismissed", async () => {
    const page = await openBrowser({ javaScriptEnabled: true });
    await page.goto("/cookies");
    await page.getByRole("button", { name: "Accept all" }).click();
    await page.getByRole("link", { name: "Dismiss message" }).click();
    await expect.poll(() => page.locator(".notice").isVisible()).toBe(false);
  });

  test("Share copies the link, or shows it when copying is not allowed", async () => {
    const job = await createJob();
    const page = await openBrowser({
      javaScriptEnabled: true,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await page.addInitScript(() => delete Navigator.prototype.share);
    await page.goto(`/job/${job.id}`);
    await page.getByRole("button", { name: "Share" }).click();
    await expectToSee(page, "Link copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `${origin}/job/${job.id}`,
    );

    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
    });
    await page.getByRole("button", { name: "Share" }).click();
    await expectToSee(page, "Unable to share: Please copy the link manually.");
    await expectToSee(page, "Copy this link to share the page");
  });
});
