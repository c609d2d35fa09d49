import { hash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createAdmin, createCompany, createJob } from "#tests/support/factories";
import { entries, entry, importRows, openJobs, startFeed } from "#tests/support/sources";
import { deleteJob } from "~/features/moderation/delete-job.server";
import { db } from "~/platform/db.server";

const otherLink = { Link: "https://jobs.example.org/2" };
const hours = (from, to) => ({ "Start time": from, "Finish time": to });
const differences = [
  ["hours", hours("06:00", "14:00"), hours("22:00", "06:00")],
  ["shifts in words", { Description: "Days, on a rota." }, { Description: "Nights, on a rota." }],
  ["types", { "Job type": "Full-time" }, { "Job type": "Part-time" }],
  ["levels", { Level: "2" }, { Level: "3" }],
  ["postcodes", { Postcode: "EX39 1AA" }, { Postcode: "EX39 2BB" }],
  ["languages", { "Job title": "C++ Developer" }, { "Job title": "C# Developer" }],
  ["towns in one county", { Town: "Bideford, Devon" }, { Town: "Barnstaple, Devon" }],
  ["Torringtons", { Town: "Great Torrington" }, { Town: "Black Torrington" }],
  ["employers", {}, { Employer: "Other Works" }],
];

test.for(differences)("rows with different %s are two jobs, in any order", async ([, a, b]) => {
  expect(await importRows(a, { ...b, ...otherLink })).toBe("2 new");
  expect(await importRows({ ...b, ...otherLink }, a)).toBe("2 unchanged");
});

test.for(differences)("rows with different %s are two jobs, in two files", async ([, a, b]) => {
  expect([await importRows(a), await importRows({ ...b, ...otherLink })]).toEqual([
    "1 new",
    "1 new",
  ]);
});

test.for(differences)("rows with different %s may share a careers page", async ([, a, b]) => {
  const Link = "https://example.org/careers";
  expect(await importRows({ ...a, Link }, { ...b, Link })).toBe("2 new");
  expect(await importRows({ ...b, Link }, { ...a, Link })).toBe("2 unchanged");
});

test.for([
  [{}, otherLink],
  [{ Reference: "A1" }, { Reference: "A2", ...otherLink }],
  [{}, { Town: "Bideford, Devon" }],
  [{}, { Town: "BIDEFORD, North Devon", ...otherLink }],
  [{}, { Postcode: "EX39 1AA", Employer: "Example Foods Ltd" }],
  [{ Town: "Torrington" }, { Town: "Great Torrington" }],
])("rows %j and %j are one job", async ([a, b]) => {
  expect(await importRows(a, b)).toBe("1 new, 1 on the site already");
  const jobs = await openJobs();
  await importRows(b);
  expect(await openJobs()).toEqual(jobs);
});

test("a corrected row changes its job, and another job on the same careers page does not", async () => {
  await importRows({ ...hours("06:00", "14:00"), Description: "Mind a press." });
  expect(await importRows({ ...hours("07:00", "15:00"), Description: "Mind a press." })).toBe(
    "1 changed",
  );
  expect(await importRows({ "Job title": "Press minder", Description: "Mind a press." })).toBe(
    "1 changed",
  );
  const careers = { Link: "https://example.org/careers", Description: "See our site." };
  await importRows({ "Job title": "Baker", ...careers });
  expect(await importRows({ "Job title": "Cook", ...careers })).toBe("1 new");
});

test("an employer's own day job does not hide their imported night job", async () => {
  const { id: companyId } = await createCompany({ name: "Example Foods" });
  const own = {
    title: "Machine operator",
    location: "Bideford",
    hoursFrom: "06:00",
    hoursTo: "14:00",
  };
  await createJob({ companyId, ...own });
  expect(await importRows(hours("06:00", "14:00"))).toBe("1 on the site already");
  expect(await importRows({ ...hours("22:00", "06:00"), ...otherLink })).toBe("1 new");
});

test.for([
  ["references change", (run) => (number) => ({ referencenumber: `${run}-${number}` })],
  [
    "references are places in a list",
    (run) => (number) => ({ referencenumber: `R${(number + run) % 30}` }),
  ],
  [
    "references and links change",
    (run) => (number) => ({
      referencenumber: `${run}-${number}`,
      url: `https://jobs.example.org/${number}?visit=${run}`,
    }),
  ],
  [
    "references, links and descriptions change",
    (run) => (number) => ({
      referencenumber: `${run}-${number}`,
      url: `https://jobs.example.org/${run}/${number}`,
      description: `Day ${run}.`,
    }),
  ],
  [
    "references and descriptions change",
    (run) => (number) => ({ referencenumber: `${run}-${number}`, description: `Day ${run}.` }),
  ],
])("jobs keep their addresses when their %s on each run", async ([, changes]) => {
  const feed = await startFeed();
  await feed.run(entries(30, changes(0)));
  const jobs = await openJobs();
  for (const run of [1, 2]) await feed.run(entries(30, changes(run)));
  expect([await db().job.count(), await openJobs()]).toEqual([30, jobs]);
});

test("an entry with no reference keeps its address when it is retitled", async () => {
  const feed = await startFeed();
  await feed.run([entry(1, { referencenumber: undefined })]);
  const [{ id }] = await openJobs();
  await feed.run([entry(1, { referencenumber: undefined, title: "Warehouse hand" })]);
  expect(await db().job.findMany()).toMatchObject([{ id, title: "Warehouse hand", state: "open" }]);
});

test("a deleted job does not come back under a new reference", async () => {
  const feed = await startFeed();
  await feed.run([entry(1)]);
  await deleteJob((await createAdmin()).id, (await openJobs())[0].id);
  expect(await feed.run([entry(1, { referencenumber: "new" })])).toBe("1 hidden here.");
});

test("a feed's order and references never change which jobs there are", async () => {
  const feed = await startFeed();
  const jobs = ["Bideford", "Barnstaple"].flatMap((city) =>
    ["Day shift.", "Night shift."].flatMap((description) =>
      ["C++ Developer", "C# Developer"].map((title) =>
        entry(0, { city, description, title, postalcode: undefined }),
      ),
    ),
  );
  expect(await feed.run(jobs)).toBe("8 new.");
  const references = fc.array(fc.nat(3), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray(jobs, { minLength: 8 }),
      references,
      async (order, names) => {
        const renamed = order.map((job, index) => ({
          ...job,
          referencenumber: `R${names[index]}`,
        }));
        expect(await feed.run(renamed)).toBe("8 unchanged.");
      },
    ),
    { seed: 1, numRuns: 10 },
  );
});

test("an advert in two sources stays at its address until both have dropped it", async () => {
  const [first, second] = [await startFeed("First"), await startFeed("Second")];
  const theirs = {
    url: "https://board.example.org/77",
    city: "Bideford, Devon",
    expirationdate: "2089-01-01",
  };
  await first.run([entry(1), entry(2)]);
  expect(await second.run([entry(1, theirs), entry(3)])).toBe("1 new, 1 on the site already.");
  const jobs = await openJobs();

  expect(await first.run([entry(2)])).toBe("1 unchanged.");
  expect(await openJobs()).toEqual(jobs);
  expect(await db().job.findUnique({ where: { id: jobs[0].id } })).toMatchObject({
    sourceName: "Second",
    applyUrl: theirs.url,
    deadline: new Date("2089-01-01"),
  });
  expect(await second.run()).toBe("2 unchanged.");
  expect(await first.run([entry(1), entry(2)])).toBe("1 unchanged, 1 on the site already.");
  await first.run([entry(2)]);
  expect(await second.run([entry(3)])).toBe("1 closed, 1 unchanged.");
  await first.run([entry(1), entry(2)]);
  expect([await db().job.count(), await openJobs()]).toEqual([3, jobs]);
});

test("a job that passes from one source to another keeps its address", async () => {
  const [first, second] = [await startFeed("First"), await startFeed("Second")];
  await first.run([entry(1), entry(2)]);
  const jobs = await openJobs();
  await first.run([entry(2)]);
  await second.run([entry(1, { url: "https://board.example.org/77" })]);
  expect([await db().job.count(), await openJobs()]).toEqual([2, jobs]);
});

test("a job that an admin deleted does not come back through another source", async () => {
  await (await startFeed("First")).run([entry(1)]);
  await deleteJob((await createAdmin()).id, (await openJobs())[0].id);
  expect(await (await startFeed("Second")).run([entry(1)])).toBe("1 hidden here.");
});

test("jobs from before matches were remembered keep their addresses and pages, and copies close", async () => {
  const company = await createCompany({ name: "Example Foods", postcode: "EX39 9ZZ" });
  const feed = await startFeed();
  await feed.run(entries(12));
  const jobs = await openJobs();
  for (const number of [0, 1])
    await createJob({
      ...{ companyId: company.id, title: `Packer ${number}`, description: "Pack things." },
      ...{ location: "Bideford", applyUrl: entry(number).url, sourceName: "Example Jobs" },
      sourcedAs: { create: { sourceId: feed.id, reference: `copy ${number}`, fingerprint: "" } },
    });
  await db().$executeRaw`UPDATE sourced_adverts SET seen = NULL`;
  await db().sourcedEmployer.deleteMany();
  await db().company.update({
    where: { id: company.id },
    data: { name: "Tasty", postcode: "EX31 1DX" },
  });

  expect(await feed.run()).toBe("2 closed, 12 unchanged.");
  expect([await openJobs(), await db().company.count()]).toEqual([jobs, 1]);
});

test("a job that was deleted before matches were remembered stays deleted", async () => {
  const feed = await startFeed();
  const { url, title } = entry(1);
  const reference = hash("sha256", JSON.stringify(`${url} ${title}`), "base64url");
  await db().sourcedAdvert.create({ data: { sourceId: feed.id, reference, fingerprint: "" } });
  expect(await feed.run([entry(1, { referencenumber: undefined })])).toBe("1 hidden here.");
});

test("a thousand adverts are taken, and recognised again under new references", async () => {
  const feed = await startFeed();
  const thousand = (run) =>
    entries(1000, (number) => ({
      referencenumber: `${run}-${number}`,
      title: `Packer ${number % 5}`,
      company: `Works ${number % 200}`,
      description: `Pack things on line ${number}. `.repeat(40),
    }));
  expect([await feed.run(thousand(1)), await feed.run(thousand(2))]).toEqual([
    "1,000 new.",
    "1,000 unchanged.",
  ]);
}, 60_000);
