import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { expectToSee, openBrowser } from "#tests/support/browser";
import { createCompany } from "#tests/support/factories";
import { changeSettings } from "#tests/support/settings";
import { origin } from "#tests/support/site";

const bideford = { town: "Bideford", latitude: 51.01678, longitude: -4.20832 };
const plainStyle = { version: 8, sources: {}, layers: [{ id: "sea", type: "background" }] };
const headers = { "Access-Control-Allow-Origin": "*" };

const marker = (page, name) => page.locator("#map-canvas").getByRole("link", { name });
const popupName = (page) => expect.poll(() => page.locator("#map-popup h2").allInnerTexts());

async function openMap(page) {
  await page.goto("/makers-map");
  await page.locator(".is-interactive").waitFor({ timeout: 40_000 });
}

test("a visitor explores the built-in map without the page loading again", async () => {
  for (const name of ["Anvil", "Bellows", "Crucible"]) await createCompany({ name });
  await createCompany({ name: "Quay Forge", ...bideford });
  const page = await openBrowser({ javaScriptEnabled: true });
  await openMap(page);
  let loads = 0;
  page.on("load", () => loads++);
  expect(await page.locator("#map-drawing").isVisible()).toBe(false);
  expect(await accessibilityProblems(page)).toEqual([]);

  await marker(page, "3 companies").press("Enter");
  await marker(page, "Bellows").click();
  await popupName(page).toEqual(["Bellows"]);
  await marker(page, "Crucible").press("Enter");
  await popupName(page).toEqual(["Crucible"]);
  await page.goBack();
  await popupName(page).toEqual(["Bellows"]);
  await page.locator("canvas").click({ position: { x: 900, y: 100 } });
  await popupName(page).toEqual([]);

  await page.getByRole("link", { name: "Expand map" }).click();
  await expect.poll(async () => (await page.locator(".map-frame").boundingBox()).height).toBe(540);
  await page.getByRole("searchbox").fill("forge");
  await expectToSee(page, "(1 company found)");
  await marker(page, "Quay Forge").waitFor();
  expect(page.url()).toMatch(/search=forge&miles=10&expanded=1$/);
  expect(loads).toBe(0);
});

test("MAP_STYLE_URL chooses the style", async () => {
  changeSettings({ MAP_STYLE_URL: "https://tiles.example.com/style.json" });
  await createCompany({ name: "Anvil" });
  const page = await openBrowser({ javaScriptEnabled: true });
  let asked = 0;
  await page.route("https://tiles.example.com/style.json", (route) => {
    asked++;
    return route.fulfill({ json: plainStyle, headers });
  });
  await openMap(page);
  expect([asked, await marker(page, "Anvil").count()]).toEqual([1, 1]);
});

async function openWithMapbox(styleAnswer, options = {}) {
  const claims = Buffer.from(JSON.stringify({ u: "example", a: "example" })).toString("base64url");
  changeSettings({ MAPBOX_TOKEN: `pk.${claims}.example` });
  await createCompany({ name: "Anvil" });
  const page = await openBrowser({ javaScriptEnabled: true, ...options });
  const styles: string[] = [];
  await page.route(/mapbox\.com/, (route) => {
    const { pathname } = new URL(route.request().url());
    if (!pathname.startsWith("/styles/")) return route.fulfill({ json: {}, headers });
    styles.push(pathname);
    return route.fulfill({ ...styleAnswer, headers });
  });
  return { page, styles };
}

test("MAPBOX_TOKEN chooses Mapbox, in the page's theme", async () => {
  const { page, styles } = await openWithMapbox({ json: plainStyle });
  await openMap(page);
  await marker(page, "Anvil").click();
  await popupName(page).toEqual(["Anvil"]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect
    .poll(() => styles)
    .toEqual(["/styles/v1/mapbox/streets-v12", "/styles/v1/mapbox/dark-v11"]);
});

test("Mapbox is told the site's origin, for a token that is restricted by URL, and no more", async () => {
  const style = {
    version: 8,
    sources: { streets: { type: "vector", tiles: ["https://api.mapbox.com/tiles/{z}/{x}/{y}"] } },
    layers: [{ id: "roads", type: "line", source: "streets", "source-layer": "roads" }],
  };
  const { page } = await openWithMapbox({ json: style });
  await page.route(/mapbox\.com\/tiles/, (route) => route.fulfill({ body: "", headers }));
  const asked = [];
  page.on("request", (request) => request.url().includes("mapbox.com/") && asked.push(request));
  await openMap(page);

  // Tiles are fetched by a worker, which has a referrer policy of its own.
  expect(asked.map((request) => request.url()).join()).toMatch(/\/styles\/.*\/tiles\//);
  const referers = await Promise.all(asked.map((request) => request.headerValue("referer")));
  expect(new Set(referers)).toEqual(new Set([`${origin}/`]));
});

test("the drawn map stays when Mapbox refuses the token", async () => {
  const { page } = await openWithMapbox({ status: 401, json: { message: "Not Authorized" } });
  await page.goto("/makers-map");
  await page.getByText("Map error: ").waitFor({ timeout: 40_000 });
  await page.locator("#map-drawing").getByRole("link", { name: "Anvil" }).click();
  await popupName(page).toEqual(["Anvil"]);
});

test("the drawn map stays when the library cannot be fetched", async () => {
  const page = await openBrowser({ javaScriptEnabled: true });
  await page.route(/maplibre-engine/, (route) => route.abort());
  await page.goto("/makers-map");
  await expectToSee(page, "Failed to load map");
  expect(await page.locator("#map-drawing svg").isVisible()).toBe(true);
});
