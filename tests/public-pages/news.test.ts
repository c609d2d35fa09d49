import { describe, expect, test } from "vitest";
import { createCompany, createStory } from "#tests/support/factories";
import { visitor } from "#tests/support/person";
import { day } from "~/lib/dates";

describe("the news list", () => {
  test("says when there is nothing to read", async () => {
    expect((await visitor().get("/news")).text).toContain("No stories yet");
  });

  test("can be narrowed to a town or a company", async () => {
    const company = await createCompany();
    await createStory({
      title: "Ferry",
      town: "Lynton",
      companyId: company.id,
      publishedAt: new Date("2020-06-30T23:30Z"),
    });
    await createStory({
      title: "Bridge",
      town: "Bideford",
      content: `**Big** ${"news ".repeat(80)}`,
    });
    await createStory({ town: "Northam", publishedAt: null });

    const page = await visitor().get("/news");
    expect(page.texts(".story-card h2")).toEqual(["Bridge", "Ferry"]);
    expect(page.texts("main option")).toEqual(["All locations", "Bideford", "Lynton"]);
    expect(page.text).toContain("1 Jul 2020");
    expect(page.texts(".story-card .quiet")[0]).toMatch(/^Big (news ){33,34}news…$/);
    expect((await page.submit({ town: "Lynton" })).texts(".story-card h2")).toEqual(["Ferry"]);
    expect((await visitor().get(`/news?company=${company.slug}`)).texts(".story-card h2")).toEqual([
      "Ferry",
    ]);
  });

  test("is paged by twenty", async () => {
    const { id } = await createCompany();
    for (let n = 0; n < 21; n++) await createStory({ companyId: id });
    expect((await (await visitor().get("/news")).follow("Next")).texts(".story-card")).toHaveLength(
      1,
    );
  });

  test.each([
    ["town=%01%27", 200],
    ["town=%00", 400],
    ["page=-1e9&town=&company=", 200],
    ["company=nobody", 404],
  ])("answers ?%s with %i", async (query, status) => {
    expect((await visitor().get(`/news?${query}`)).status).toBe(status);
  });
});

describe("a story", () => {
  test("has its date, company, links and two more from the same company", async () => {
    const { id: companyId } = await createCompany();
    for (const n of [1, 2, 3])
      await createStory({ companyId, title: `Older ${n}`, publishedAt: new Date(2019, n) });
    const story = await createStory({
      companyId,
      title: "Launch </script> day",
      publishedAt: new Date("2020-07-01T13:05Z"),
      links: [
        { label: "Plans", url: "example.com/plans" },
        { label: "", url: "https://example.com/b" },
        { label: "Bad", url: "javascript:alert(1)" },
      ],
    });
    const page = await visitor().get(`/news/${story.slug}`);
    for (const words of ["1 Jul 2020, 2:05 PM", "Visit website", "Share"])
      expect(page.text).toContain(words);
    expect(page.texts("main h2")).toEqual(["Related links", "More from this company"]);
    expect(page.texts(".story li a")).toEqual(["Plans", "https://example.com/b"]);
    expect(page.texts("main h3")).toEqual(["Older 3", "Older 2"]);
    expect(JSON.parse(page.$('script[type="application/ld+json"]').text())).toMatchObject({
      "@type": "NewsArticle",
      headline: story.title,
      datePublished: "2020-07-01T13:05:00.000Z",
    });
  });

  test("is hidden while a draft, scheduled, suspended or from a hidden company", async () => {
    const hidden = [
      await createStory({ publishedAt: null }),
      await createStory({ publishedAt: new Date(Date.now() + day) }),
      await createStory({ suspendedAt: new Date() }),
      await createStory({ companyId: (await createCompany({ review: "pending" })).id }),
    ];
    for (const slug of [...hidden.map((story) => story.slug), "%27%01"]) {
      const page = await visitor().get(`/news/${slug}`);
      expect([page.status, page.texts("h1")]).toEqual([404, ["Story not found"]]);
    }
    expect((await visitor().get("/news")).text).toContain("No stories yet");
  });

  test("cannot run a script, and keeps ordinary symbols", async () => {
    const { slug } = await createStory({
      content: "<img src=x onerror=alert(1)>\n\n[x](javascript:alert(1))\n\na < b",
    });
    const page = await visitor().get(`/news/${slug}`);
    expect(page.$(".story .prose :is(img, a)")).toHaveLength(0);
    expect(page.texts(".story .prose p")).toContain("a < b");
  });
});

describe("videos and pictures on other hosts", () => {
  async function storyPath() {
    const { slug } = await createStory({
      content: "![A boat](https://example.com/boat.jpg)",
      videoUrl: "https://youtu.be/abcDEF123_-",
      gallery: { create: { position: 0, url: "https://example.com/shed.jpg" } },
    });
    return `/news/${slug}`;
  }
  const foreign = "iframe, img[src^=http]";

  test("load only when the reader asks, without JavaScript", async () => {
    const held = await visitor().get(await storyPath());
    expect(held.$(foreign)).toHaveLength(0);
    expect(held.headers.get("content-security-policy")).not.toContain("youtube");

    const withVideo = await held.follow("Show video");
    expect(withVideo.$(foreign)).toHaveLength(1);
    expect(withVideo.$("iframe").attr("src")).toBe(
      "https://www.youtube-nocookie.com/embed/abcDEF123_-",
    );
    expect(withVideo.headers.get("content-security-policy")).toContain("youtube-nocookie");
    expect((await withVideo.follow("Show picture")).$(foreign)).toHaveLength(3);
  });

  test.each([
    [true, 3],
    [false, 0],
  ])("with Marketing cookies %s, %i load at once", async (marketing, count) => {
    const reader = visitor();
    reader.cookies.set("cookie-consent", `version=1&marketing=${marketing}`);
    expect((await reader.get(await storyPath())).$(foreign)).toHaveLength(count);
  });
});
