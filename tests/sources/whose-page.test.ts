import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createCompany,
  createEmployer,
  createStory,
} from "#tests/support/factories";
import { entry, importRows, openJobs, startFeed } from "#tests/support/sources";
import { signedIn, visitor } from "#tests/support/person";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { suspend } from "~/features/moderation/suspend.server";
import { db } from "~/platform/db.server";

const member = { name: "Example Foods", postcode: "EX39 9ZZ" };
const pagesOfJobs = async () => (await openJobs()).map(({ companyId }) => companyId);

test.for([
  { postcode: "EX31 1DX" },
  { name: "Torridge Treats" },
  { name: "Torridge Treats", postcode: "EX31 1DX" },
])(
  "a member who changes %j keeps their jobs, and gets later ones from any source",
  async (change) => {
    const owner = await createEmployer(member);
    const feed = await startFeed();
    await feed.run([entry(1)]);
    await (await (await signedIn(owner)).get("/dashboard/profile")).submit(change);
    expect(await db().company.findMany()).toMatchObject([change]);
    await feed.run([entry(1), entry(2)]);
    await importRows(
      {},
      { "Job title": "Cook", Employer: "", "Company page": "Example Foods", Link: "example.org/c" },
    );
    expect(await pagesOfJobs()).toEqual(Array(4).fill(owner.company.id));
  },
);

test.for([
  [null, "EX39 9ZZ"],
  ["EX39 9ZZ", undefined],
  ["EX31 1DX", "EX39 9ZZ"],
])("a member at %s gets their advert at %s", async ([postcode, postalcode]) => {
  const { id } = await createCompany({ name: "Example Foods Ltd", postcode });
  await (await startFeed()).run([entry(1, { postalcode })]);
  expect([await pagesOfJobs(), await db().company.count()]).toEqual([[id], 1]);
});

test("the preview says when a member is matched by name alone", async () => {
  await createCompany(member);
  const file = new File(
    ["Job title,Employer,Postcode,Link\nCook,Example Foods,EX31 1DX,example.org/1"],
    "jobs.csv",
  );
  const upload = await (await signedIn(await createAdmin())).get("/admin/jobs/import");
  expect((await upload.submit({ file })).text).toContain(
    "matched to Example Foods, at EX39 9ZZ, by name alone",
  );
});

test("an employer with several postcodes, in several sources, has one page", async () => {
  await (await startFeed()).run([entry(1), entry(2, { postalcode: "EX31 1DX" })]);
  await importRows({ Postcode: "EX34 8AA", Link: "example.org/m" });
  expect([(await openJobs()).length, await db().company.count()]).toEqual([3, 1]);
});

test("neither of two members with one name is guessed", async () => {
  const namesakes = [
    await createCompany({ ...member, town: "Northam" }),
    await createCompany({ ...member, town: "Northam", postcode: "EX31 1DX", slug: "second" }),
  ];
  await (
    await startFeed()
  ).run([entry(1, { postalcode: "EX31 1DX" }), entry(2, { postalcode: undefined })]);
  const made = await db().company.findFirst({ where: { origin: "source" } });
  expect(await pagesOfJobs()).toEqual([namesakes[1].id, made.id]);
});

test.for([
  ["suspended", (id, companyId) => suspend(id, "company", companyId, null, new Date())],
  ["deleted", (id, companyId) => deleteCompany({ id, companyId }, new Date())],
])("a %s company's next adverts stay hidden, wherever they are", async ([, hide]) => {
  const feed = await startFeed();
  await feed.run([entry(1)]);
  await hide((await createAdmin()).id, (await pagesOfJobs())[0]);
  const next = [
    entry(2, { postalcode: "EX31 1DX" }),
    entry(3, { postalcode: undefined, company: "EXAMPLE FOODS LTD" }),
  ];
  expect(await feed.run([entry(1, { company: "Another Name" }), ...next])).toBe("3 hidden here.");
  expect(await importRows({ Link: "example.org/m" })).toBe("1 hidden here");
  expect([await openJobs(), await db().company.count()]).toEqual([[], 1]);
});

test.for([false, true])(
  "an admin moves a job for good (and later ones: %s)",
  async (andLaterOnes) => {
    const [wrong, right] = [
      await createCompany(member),
      await createCompany({ name: "Right Foods" }),
    ];
    const feed = await startFeed();
    await feed.run([entry(1)]);
    const [job] = await openJobs();
    const admin = await signedIn(await createAdmin());
    const form = await (await admin.get(`/admin/jobs/${job.id}`)).follow("Move to another company");
    expect((await form.submit({ company: "Nobody" })).text).toContain(
      "No one company here has that name",
    );
    await form.submit({ company: "Right Foods", andLaterOnes });
    await feed.run([entry(1, { description: "New words." }), entry(2)]);
    expect(await openJobs()).toMatchObject([
      { id: job.id, companyId: right.id },
      { companyId: andLaterOnes ? right.id : wrong.id },
    ]);
  },
);

test("an admin merges two pages, and the old address, jobs, stories and followers lead to the one that is kept", async () => {
  const { company: kept } = await createEmployer({ name: "Torridge Treats" });
  const feed = await startFeed();
  await feed.run([entry(1)]);
  const old = await db().company.findFirst({ where: { origin: "source" } });
  const [job] = await openJobs();
  await createStory({ companyId: old.id });
  const [one, both] = [await createAccount(), await createAccount()];
  await db().alert.createMany({
    data: [
      [one, old],
      [both, old],
      [both, kept],
    ].map(([account, company]) => ({
      ...{ accountId: account.id, companyId: company.id },
      ...{ frequency: "daily", checkedAt: new Date() },
    })),
  });

  const admin = await signedIn(await createAdmin());
  const form = await (
    await admin.get(`/admin/companies/${old.id}`)
  ).follow("Merge into another page");
  expect(form.text).toContain("Its 1 job, 1 story and 2 followers move");
  expect((await form.submit({ company: "Torridge Treats" })).text).toContain("Pages merged");

  const answer = await visitor().get(`/company/${old.slug}`, { followRedirects: false });
  expect([answer.status, answer.headers.get("location")]).toEqual([301, `/company/${kept.slug}`]);
  await feed.run([entry(1), entry(2, { postalcode: "EX31 1DX" })]);
  expect(await openJobs()).toMatchObject([
    { id: job.id, companyId: kept.id },
    { companyId: kept.id },
  ]);
  expect(await db().company.findMany({ select: { _count: true } })).toMatchObject([
    { _count: { stories: 1, followers: 2 } },
  ]);
  expect((await admin.get("/admin/activity")).text).toContain(
    "merged another page into Torridge Treats",
  );
});

test("a page with no team gains the details that it lacked", async () => {
  const old = await createCompany({ name: "Example Foods", phone: "01632 960123", tagline: "Old" });
  await createCompany({ name: "Example Foods", slug: "second", phone: null, tagline: "Kept" });
  const admin = await signedIn(await createAdmin());
  await (await admin.get(`/admin/companies/${old.id}/merge`)).submit({ company: "Example Foods" });
  expect(await db().company.findMany()).toMatchObject([{ phone: "01632 960123", tagline: "Kept" }]);
});

test.for([
  ["has a team", async () => (await createEmployer()).company],
  ["is suspended", () => createCompany({ suspendedAt: new Date() })],
])("a page that %s cannot be merged away", async ([reason, create]) => {
  const [{ id }, { slug }] = [await create(), await createCompany()];
  const admin = await signedIn(await createAdmin());
  const answer = await admin.post(`/admin/companies/${id}/merge`, { company: slug });
  expect([answer.status, await db().company.count()]).toEqual([409, 2]);
  expect(answer.text).toContain(reason);
});
