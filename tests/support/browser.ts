import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/chromium";
import { createSession } from "./factories";
import { origin } from "./site";

interface BrowserOptions extends BrowserContextOptions {
  /** The account to be signed in as. */
  as?: { id: string };
  /** Console errors that this test causes on purpose. */
  expectedErrors?: RegExp;
}

export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const smallPhone = { ...phone, viewport: { width: 360, height: 640 } };

let browser: Promise<Browser> | undefined;

function launch() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error("No Chromium was found. Run npm test, or set CHROMIUM_PATH.");
  return chromium.launch({
    executablePath,
    handleSIGTERM: false,
    args: [
      "--disable-background-networking",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
      // WebGL in software, for the map.
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Or every page would be drawn through it, which takes more time than the tests themselves.
      "--disable-gpu-compositing",
    ],
  });
}

/**
 * A new browser profile, with JavaScript off unless `javaScriptEnabled` is set. The test fails if a
 * page logs an error, breaks the content policy, fails to hydrate or asks another host for anything.
 */
export async function openBrowser({ as, expectedErrors, ...options }: BrowserOptions = {}) {
  const context = await (
    await (browser ??= launch())
  ).newContext({
    baseURL: origin,
    javaScriptEnabled: false,
    locale: "en-GB",
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(15_000);

  const problems: string[] = [];
  context.on("weberror", (error) => problems.push(String(error.error().stack)));
  context.on("console", (message) => {
    // Failed requests are judged below, where a page that is rightly a 4xx can be told apart.
    if (message.type() !== "error" || message.text().startsWith("Failed to load resource")) return;
    problems.push(message.text());
  });
  context.on("response", (response) => {
    const isAsset = !["document", "fetch"].includes(response.request().resourceType());
    if (response.status() >= (isAsset ? 400 : 500)) {
      problems.push(`${response.status()} from ${response.url()}`);
    }
  });
  // A test's own `page.route` comes first, so it can stand in for another host.
  await context.route(/^https?:\/\/(?!127\.0\.0\.1[:/])/, (route) => {
    problems.push(`A request left the site, for ${route.request().url()}`);
    return route.abort();
  });
  onTestFinished(async () => {
    const unexpected = problems.filter((problem) => !expectedErrors?.test(problem));
    await context.close();
    expect(unexpected, "problems in the browser").toEqual([]);
  });

  if (as) {
    const { token } = await createSession(as);
    await context.addCookies([{ name: "session", value: token, url: origin, httpOnly: true }]);
  }
  return context.newPage();
}

/** Waits until the words can be seen on the page. */
export async function expectToSee(page: Page, words: string | RegExp) {
  const shown = expect.poll(() => page.locator("body").innerText());
  await shown.toMatch(words);
}

/** Presses the button with just these words. The last is taken, because a dialog follows its page. */
export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).last().click();
}

/** Follows the first link in the page's content that has these words. */
export function follow(page: Page, name: string) {
  return page.getByRole("main").getByRole("link", { name }).first().click();
}
