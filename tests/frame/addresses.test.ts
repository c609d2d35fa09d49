import { expect, test } from "vitest";
import { createAccount } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { origin } from "#tests/support/site";

test.each([
  ["/jobs/abc123?from=poster", "/job/abc123?from=poster"],
  ["/jobs/a%2F..%2Fb", "/job/a%2F..%2Fb"],
  ["/businesses", "/for-makers"],
  ["/for-companies", "/for-makers"],
  ["/company-dashboard", "/dashboard"],
  ["/business-dashboard", "/dashboard"],
  ["/admin/login", "/login"],
])("%s leads permanently to %s", async (alias, path) => {
  const answer = await visitor().get(alias, { followRedirects: false });
  expect([answer.status, answer.headers.get("location")]).toEqual([301, path]);
});

test("an unknown address is a real 404, with the usual header and a way home", async () => {
  const account = await createAccount();
  const page = await (await signedIn(account)).get("/no/such/page");
  expect(page.status).toBe(404);
  expect(page.texts("h1")).toEqual(["Oops! Page not found"]);
  expect(page.title).toBe("Oops! Page not found | Northern Devon Makers");
  expect(page.$("meta[name=robots]").attr("content")).toBe("noindex");
  expect(page.texts("main a[href='/']")).toEqual(["Back to Home"]);
  expect(page.texts(".account-menu").join()).toContain(account.email);
});

test("a form sent to an unknown address is a 404 too", async () => {
  expect((await visitor().post("/no/such/page")).status).toBe(404);
});

test("a page's canonical address and sharing picture ignore tracking parameters", async () => {
  const person = visitor();
  const { $ } = await person.get("/about?utm_source=poster");
  expect($("link[rel=canonical]").attr("href")).toBe(`${origin}/about`);
  const picture = await person.get($("meta[property='og:image']").attr("content"));
  expect(picture.headers.get("content-type")).toBe("image/png");
});

test("crawlers are pointed at the sitemap and away from private areas", async () => {
  const lines = (await visitor().get("/robots.txt")).body.split("\n");
  expect(lines).toContain(`Sitemap: ${origin}/sitemap.xml`);
  expect(lines).toContain("Disallow: /dashboard");
  expect(lines).toContain("Disallow: /company/*/enquire$");
  expect(lines).not.toContain("Disallow: /");
});
