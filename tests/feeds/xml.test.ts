import { parseXml } from "@rgrove/parse-xml";
import { load } from "cheerio";
import { expect, test } from "vitest";
import { createCompany, createJob, createStory } from "#tests/support/factories";
import { visitor } from "#tests/support/person";
import { queriesDuring } from "#tests/support/queries";
import { origin } from "#tests/support/site";
import { parseSalary } from "~/features/jobs/salary";

const awkward = `Łucja's "<b>R&D</b>" &amp; ]]> ]]> 🔧\u0008\uffff end`;
const cleaned = `Łucja's "<b>R&D</b>" &amp; ]]> ]]> 🔧   end`;

/** It fails unless a strict parser accepts the feed. */
async function read(path: string) {
  const answer = await visitor().get(path);
  expect(answer.status).toBe(200);
  parseXml(answer.body);
  const $ = load(answer.body, { xml: true });
  return (selector: string) =>
    $(selector)
      .toArray()
      .map((element) => $(element).text().trim());
}

async function feedOf(page: string) {
  const { $ } = await visitor().get(page);
  return read($("link[rel=alternate][type='application/rss+xml']").attr("href")!);
}

async function createUnlistedJobs() {
  await createJob({ title: "Welder", state: "draft" });
  await createJob({ title: "Welder", deadline: new Date("2020-01-01") });
  await createJob({ title: "Welder", suspendedAt: new Date() });
  await createJob({ title: "Welder", companyId: (await createCompany({ review: "pending" })).id });
}

test("any job search leads to a feed of its open jobs, newest first", async () => {
  const older = await createJob({ title: "Welder", publishedAt: new Date("2025-07-01T09:00Z") });
  const newer = await createJob({ description: "Help our welder." });
  await createJob({ title: "Welder", jobType: "Seasonal" });
  await createJob({ title: "Baker" });
  await createUnlistedJobs();

  const texts = await feedOf("/careers?q=welder&type=Full-time&sort=pay&page=2");
  expect(texts("item > guid")).toEqual([newer, older].map(({ id }) => `${origin}/job/${id}`));
  expect(texts("item > pubDate")[1]).toBe("Tue, 01 Jul 2025 09:00:00 GMT");
  expect(texts("channel > link")).toEqual([`${origin}/careers?q=welder&type=Full-time`]);
});

test("the news feed has published stories, and takes the news page's filters", async () => {
  const company = await createCompany();
  await createStory({ title: "Ours", companyId: company.id, town: "Bideford" });
  await createStory({ title: "Theirs", publishedAt: new Date("2025-01-01") });
  await createStory({ publishedAt: null });
  await createStory({ publishedAt: new Date("2099-01-01") });

  expect((await feedOf("/news"))("item > title")).toEqual(["Ours", "Theirs"]);
  expect((await feedOf("/news?town=Barnstaple"))("item > title")).toEqual(["Theirs"]);
  expect((await feedOf(`/company/${company.slug}`))("item > title")).toEqual(["Ours"]);
});

test("the Indeed feed has every open job, and no company's email address", async () => {
  const company = await createCompany({ name: "Taw Boats" });
  const job = await createJob({
    companyId: company.id,
    title: "Rigger",
    description: "It's good.\n\n- Splice rope",
    salary: "Competitive",
    deadline: new Date("2099-08-13"),
    publishedAt: new Date("2025-07-01T09:00Z"),
  });
  await createJob({ location: "Remote", publishedAt: new Date("2025-01-01") });
  await createUnlistedJobs();

  const texts = await read("/feeds/indeed.xml");
  const expected = {
    title: "Rigger",
    date: "2025-07-01T09:00:00.000Z",
    referencenumber: job.id,
    url: `${origin}/job/${job.id}?source=Indeed`,
    company: "Taw Boats",
    city: "Barnstaple",
    country: "GB",
    salary: "Competitive",
    jobtype: "fulltime",
    expirationdate: "2099-08-13",
  };
  for (const [name, value] of Object.entries(expected)) {
    expect(texts(`source > job > ${name}`)[0], name).toBe(value);
  }
  expect(texts("job")).toHaveLength(2);
  expect(texts("description")[0]).toMatch(/^<p>It's good.<\/p><ul><li>Splice rope<\/li><\/ul>/);
  expect(texts("postalcode")).toEqual(["EX31 1DX"]);
  expect(texts("remotetype")).toEqual(["Fully remote"]);
  expect(texts("source")[0]).not.toContain(company.email);
});

test.for([
  ["£12.5/hr", "£12.50 per hour"],
  ["22-25k + bonus", "£22,000 - £25,000 per year"],
  ["£90+ pd", "From £90 per day"],
  ["max £1800 pcm", "Up to £1,800 per month"],
])("Indeed is given %s as %s, which reads back as the same pay", async ([salary, written]) => {
  const pay = parseSalary(salary);
  await createJob({ salary, salaryMin: pay.min, salaryMax: pay.max, salaryPeriod: pay.period });
  const texts = await read("/feeds/indeed.xml");
  expect(texts("salary")).toEqual([written]);
  expect(parseSalary(written)).toEqual(pay);
  expect(texts("description")[0]).toContain(`Salary: ${salary}`);
});

test("Indeed's feed is written once for each change, whatever is added to its address", async () => {
  await createJob({ title: "Welder" });
  await read("/feeds/indeed.xml");
  const sent = await queriesDuring(() => read("/feeds/indeed.xml?any=query"));
  expect(sent.filter((sql) => sql.includes("jobs"))).toEqual([]);

  await createJob({ title: "Rigger" });
  expect((await read("/feeds/indeed.xml"))("job > title")).toEqual(["Rigger", "Welder"]);
});

test("people's text stays text in every feed", async () => {
  const { id: companyId } = await createCompany({ name: awkward, slug: "awkward" });
  await createJob({ companyId, title: awkward, description: awkward, location: awkward });
  await createStory({ companyId, title: awkward, slug: "story", excerpt: awkward });

  for (const [path, entry] of [
    [`/feeds/jobs.rss?location=${encodeURIComponent(awkward)}`, "item"],
    ["/feeds/news.rss?company=awkward", "item"],
    ["/feeds/indeed.xml", "job"],
  ] as const) {
    const texts = await read(path);
    expect(texts(`${entry} > title`)[0]).toContain(cleaned);
    const description = load(texts(`${entry} > description`)[0]!);
    expect(description("b")).toHaveLength(0);
    expect(description.text()).toContain(cleaned);
  }
});

test("an empty site has empty feeds, and a search that makes no sense is refused", async () => {
  for (const name of ["jobs.rss", "news.rss", "indeed.xml"]) {
    expect((await read(`/feeds/${name}`))("item, job")).toEqual([]);
  }
  expect((await visitor().get("/feeds/jobs.rss?type=Pirate")).status).toBe(400);
  expect((await visitor().get("/feeds/news.rss?company=nobody")).status).toBe(404);
});
