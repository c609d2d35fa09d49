import { expect, test } from "vitest";
import { moveClock } from "#tests/support/clock";
import {
  createApplication,
  createCompany,
  createEmployer,
  createJob,
  createStory,
} from "#tests/support/factories";
import { browserAgent, signedIn, visitor } from "#tests/support/person";
import { countView, saveViews } from "~/features/companies/views.server";
import { dayToDate } from "~/lib/dates";
import { db, transaction } from "~/platform/db.server";

const asPerson = { headers: { "user-agent": browserAgent } };

test("the overview lists what needs attention, and charts this company's last 30 days", async () => {
  moveClock("2027-07-10T12:00:00Z");
  const erin = await createEmployer();
  const companyId = erin.company.id;
  const job = await createJob({ companyId, title: "Welder", deadline: dayToDate("2027-07-12") });
  await createJob({ companyId, deadline: dayToDate("2027-08-30") });
  await createJob({ companyId, state: "draft" });
  await createApplication({
    jobId: job.id,
    appliedAt: new Date("2027-07-08T23:30:00Z"),
    messages: { create: { fromEmployer: false, body: "Is there a bus?" } },
  });
  await createApplication();
  const views = (day: string, count: number) => ({ companyId, day: dayToDate(day), views: count });
  await db().dailyViews.createMany({ data: [views("2027-06-10", 99), views("2027-06-11", 4)] });

  const page = await (await signedIn(erin)).get("/dashboard");

  expect(page.texts("section:contains('Needs your attention') li")).toEqual([
    "Read 1 new application",
    "Read a message from Sam",
    "Welder closes on 12 Jul 2027",
    "Finish 1 draft job",
  ]);
  expect(page.texts(".side-nav .count")).toEqual(["1"]);
  expect(page.texts("figcaption")).toEqual(["4 views", "1 application"]);
  expect(page.$(".bar-chart li")).toHaveLength(60);
  expect(page.text).toContain("The most in a day was 1, on 9 Jul.");
});

test("the checklist says how far a company is from being listed, and links to each field", async () => {
  const bare = { description: null, website: null, email: null, phone: null };
  const erin = await signedIn(await createEmployer(bare));

  const page = await erin.get("/dashboard");
  expect(page.text).toContain("5 of 13 done Add 2 more items");
  const form = await page.follow("Year founded");
  expect(form.$("#profile-founded")).toHaveLength(1);
  await form.submit({ founded: "1998", skills: "welding" });

  expect((await erin.get("/dashboard")).text).toContain("You are listed on the Makers Map.");
  expect(await db().company.count({ where: { isListed: true } })).toBe(1);
});

test("a rejected company sees why, asks again, and stays out of sight meanwhile", async () => {
  const owner = await createEmployer({ review: "rejected", reviewNote: "Add your address." });
  const erin = await signedIn(owner);

  const page = await erin.get("/dashboard");
  expect(page.text).toContain("Add your address.");
  const answer = await page.submit({}, { button: "Ask for another review" });
  expect(answer.text).toContain("Waiting for approval");

  const form = await erin.get("/dashboard/jobs/new");
  const jobs = await form.submit({ title: "Welder", description: "Weld things." });
  expect(jobs.text).toContain("Job saved, and waiting for approval");
  const job = await db().job.findFirstOrThrow();
  expect((await visitor().get(`/job/${job.id}`)).status).toBe(404);
});

test("a story is not called published while its company waits for approval", async () => {
  const erin = await signedIn(await createEmployer({ review: "pending" }));
  const form = await erin.get("/dashboard/news/new");

  const list = await form.submit({ title: "Our new lathe", content: "It turns." });

  expect(list.text).toContain("Story saved");
  for (const page of [list, await list.follow("Our new lathe")]) {
    expect(page.texts("main .badge")).toEqual(["Waiting for approval"]);
  }
});

test("asking for a review does not take an approved company off the site", async () => {
  await (await signedIn(await createEmployer())).post("/dashboard?index");
  expect(await db().company.findFirst()).toMatchObject({ review: "approved" });
});

test("views of a company, its jobs and its stories are counted with no cookie and no write", async () => {
  const { id: companyId, slug } = await createCompany();
  const [job, story] = [await createJob({ companyId }), await createStory({ companyId })];
  const sam = visitor();

  for (const path of [`/company/${slug}`, `/job/${job.id}`, `/news/${story.slug}`]) {
    await sam.get(path, asPerson);
    const again = await sam.get(path, asPerson);
    expect([again.status, again.headers.get("x-viewed-company")]).toEqual([200, null]);
  }

  expect([sam.cookies.size, await db().dailyViews.count()]).toEqual([0, 0]);
  await saveViews();
  expect(await db().dailyViews.findMany()).toMatchObject([{ companyId, views: 6 }]);
});

test("robots, prefetches, HEAD requests and the company's own team are not counted", async () => {
  const erin = await createEmployer();
  const path = `/company/${erin.company.slug}`;

  await visitor().get(path);
  await visitor().get(path, { headers: { "user-agent": "Googlebot/2.1" } });
  await visitor().get(path, { headers: { ...asPerson.headers, "sec-purpose": "prefetch" } });
  await visitor().request(path, { ...asPerson, method: "HEAD" });
  await (await signedIn(erin)).get(path, asPerson);

  await saveViews();
  expect(await db().dailyViews.count()).toBe(0);
});

test("views belong to London's day, and outlast a save that fails", async () => {
  const { id } = await createCompany();
  countView(id, new Date("2027-07-01T22:59:59Z"));
  countView(id, new Date("2027-07-01T23:00:00Z"));
  await transaction(async () => {
    await db().$executeRaw`SET TRANSACTION READ ONLY`;
    await saveViews();
  }).catch(() => undefined);
  expect(await db().dailyViews.count()).toBe(0);

  countView(id, new Date("2027-07-02T09:00:00Z"));
  await saveViews();
  expect(await db().dailyViews.findMany({ orderBy: { day: "asc" } })).toMatchObject([
    { day: dayToDate("2027-07-01"), views: 1 },
    { day: dayToDate("2027-07-02"), views: 2 },
  ]);
});
