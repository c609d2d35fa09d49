import { expect, test } from "vitest";
import { createAccount, createCompany, createJob, createStory } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { samplePng } from "#tests/support/sample-files";
import { storeBytes } from "~/features/files/store-upload.server";

test("a new site's home page says what to do next", async () => {
  const page = await visitor().get("/");
  expect(page.texts("h1")).toEqual(["Discover Your Future"]);
  expect(page.texts("main h3")).toEqual(["Discover", "Connect", "Grow"]);
  expect(page.text).toContain("The first local companies are on their way.");
  expect(page.text).not.toContain("cover image");
  expect(page.text).toContain("Get job alerts");
  expect(page.text).not.toContain("Latest News");

  await createStory();
  expect((await visitor().get("/")).text).toContain("More stories coming soon...");
});

test("somebody who is still at school is led to the jobs that are open to them", async () => {
  await createJob({ title: "Welder" });
  await createJob({
    title: "Workshop week",
    jobType: "Work experience",
    youngestAgeBand: "school",
  });
  const jobs = await (await visitor().get("/")).follow("See what is open to you");
  expect(jobs.texts(".job-card h3")).toEqual(["Workshop week"]);
});

test("a visitor sees six listed companies with covers, six jobs, four stories and the pins", async () => {
  const { id: heroId } = await storeBytes(
    { name: "hero.png", bytes: await samplePng() },
    "hero",
    null,
  );
  for (let n = 0; n < 7; n++) {
    const { id } = await createCompany({
      name: `Pictured ${n}`,
      heroId,
      teamSize: null,
      createdAt: new Date(2020, n),
    });
    await createJob({ companyId: id });
    await createStory({ companyId: id });
  }
  await createCompany({ name: "No cover" });
  await createCompany({ name: "Not approved", heroId, review: "pending" });

  const page = await visitor().get("/");
  expect(page.texts(".featured-company h3")).toEqual(
    [6, 5, 4, 3, 2, 1].map((n) => `Pictured ${n}`),
  );
  expect(page.text).toContain("Team size TBC");
  expect([".job-card", ".story-card", ".story-row"].map((kind) => page.$(kind).length)).toEqual([
    6, 1, 3,
  ]);
  expect(page.texts(".home-hero .map-mark")).toEqual(["8"]);
});

test("only somebody signed out is asked to browse careers and sign up", async () => {
  const invitations = '.home-hero a[href="/careers"], main a[href^="/signup"]';
  expect((await visitor().get("/")).$(invitations)).toHaveLength(3);
  const page = await (await signedIn(await createAccount())).get("/");
  expect(page.$(invitations)).toHaveLength(0);
  expect(page.text).toContain("Explore Companies");
});
