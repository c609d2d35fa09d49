import { load } from "cheerio";
import { expect, test } from "vitest";
import { createCompany, createJob, createStory } from "#tests/support/factories";
import { visitor } from "#tests/support/person";

test("a search engine is led to public pages that work, and to no others", async () => {
  const { id: companyId, slug } = await createCompany();
  const job = await createJob({ companyId });
  const story = await createStory({ companyId });
  await createJob({ companyId, deadline: new Date("2020-01-01") });
  await createStory({ companyId, publishedAt: null });
  await createJob({ companyId: (await createCompany({ review: "pending" })).id });

  const answer = await visitor().get("/sitemap.xml");
  expect(answer.headers.get("content-type")).toContain("application/xml");
  const $ = load(answer.body, { xml: true });
  const paths = (selector: string) =>
    $(selector)
      .toArray()
      .map((loc) => new URL($(loc).text()).pathname);
  expect(paths("url:has(lastmod) loc")).toEqual([
    `/company/${slug}`,
    `/job/${job.id}`,
    `/news/${story.slug}`,
  ]);
  for (const path of paths("loc")) {
    expect([path, (await visitor().get(path, { followRedirects: false })).status]).toEqual([
      path,
      200,
    ]);
  }
});
