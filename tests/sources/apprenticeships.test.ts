import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { allRows } from "#tests/support/all-rows";
import { startApprenticeships, vacancy } from "#tests/support/apprenticeships";
import {
  createAccount,
  createAdmin,
  createCompany,
  createEmployer,
} from "#tests/support/factories";
import { moveClock, moveClockBy } from "#tests/support/clock";
import { signedIn, visitor } from "#tests/support/person";
import { deleteJob } from "~/features/moderation/delete-job.server";
import { suspend } from "~/features/moderation/suspend.server";
import { syncDue, syncSources } from "~/features/sources/sync.server";
import { changeSettings } from "#tests/support/settings";
import { launchSteps } from "~/features/launch-checklist/launch-steps.server";
import { db } from "~/platform/db.server";

async function sync() {
  const lines = [];
  for await (const { line } of syncSources(new Date()))
    lines.push(line.replace("Find an Apprenticeship: ", ""));
  return lines.join();
}
const open = async (query = "") => (await visitor().get(`/api/v1/jobs?${query}`)).json;
const some = (count) => Array.from({ length: count }, (_, number) => vacancy(number));
const elsewhere = [{ addressLine1: "Leeds", postcode: "LS1 1AA", latitude: 53.8, longitude: -1.5 }];
const district = [{ addressLine3: "Bideford", postcode: "EX39", latitude: 51.01, longitude: -4.2 }];
const chain = (number, changes = {}) =>
  vacancy(number, {
    addresses: [...Array(4).fill(elsewhere[0]), ...vacancy(1).addresses],
    ...changes,
  });

test("a vacancy becomes a job that says where it is from, and nothing that its source did not", async () => {
  await startApprenticeships([
    chain(1),
    vacancy(2, { addresses: elsewhere }),
    vacancy(3, { addresses: [] }),
    vacancy(4, { addresses: [{ addressLine1: "Northam", postcode: "SO14 0AA" }] }),
  ]);
  expect(await sync()).toBe("1 new.");
  const [job] = (await open("level=3&near=Northam&miles=2")).items;
  expect(job).toMatchObject({
    description:
      "Learn to build gearboxes.\n\nYou will:\n\n- measure\n- fit & test\n\nThe course's national code (LARS) is 457.",
    location: "Bideford",
    deadline: "2089-07-01",
    pay: { min: 16_000, period: "year" },
    source: "Find an Apprenticeship",
    unstated: ["youngestAgeBand", "needsExperience", "needsLicence"],
    company: { name: "Example Gears Ltd" },
  });
  const page = await visitor().get(`/job/${job.id}`);
  expect(page.text).toMatch(
    /from Find an Apprenticeship.*Hours a week 37.5.*Level 3, like A levels Course Engineering fitter College Example College Length 3 years Starts 1 Sep 2089/,
  );
  expect(page.text + (await visitor().get("/careers")).texts(".job-card")).not.toMatch(
    /No experience|Not needed|licence needed/,
  );
  expect(page.text).toMatch(/Who can apply Not stated.*Experience Not stated/);
  for (const query of ["age=school", "experience=none", "licence=none", "level=2"])
    expect((await open(query)).total, query).toBe(0);
  expect((await visitor().get("/feeds/indeed.xml")).body).not.toContain("Fitter");
  expect((await allRows()).join()).not.toContain("Private Person");
  expect((await visitor().get(new URL(job.company.url).pathname)).text).toContain(
    "Claim this company",
  );
});

test("every page is read, a second run adds nothing, a change is taken and a vanished one closes", async () => {
  const api = await startApprenticeships(some(205));
  expect(await sync()).toBe("205 new.");
  expect(await sync()).toBe("205 unchanged.");
  api.vacancies = [vacancy(0, { title: "Apprentice Welder" }), ...some(205).slice(2)];
  expect(await sync()).toBe("1 changed, 1 closed, 203 unchanged.");
  api.vacancies.push(vacancy(1));
  expect(await sync()).toBe("1 changed, 204 unchanged.");
  expect([(await open()).total, await db().job.count(), await db().company.count()]).toEqual([
    205, 205, 1,
  ]);
});

test.for([
  ["fails", (api) => (api.fault = (_, response) => response.writeHead(500).end()), "answered 500"],
  [
    "is cut short",
    (api) =>
      (api.fault = (_, response) =>
        response.end('{"vacancies":[],"totalFiltered":12,"totalPages":1}')),
    "only 0 of its 12",
  ],
  [
    "is not JSON",
    (api) => (api.fault = (_, response) => response.end("<html>")),
    "not a list of vacancies",
  ],
  ["is empty", (api) => (api.vacancies = []), "suddenly empty"],
  [
    "has lost most of its jobs",
    (api) => (api.vacancies = some(1)),
    "11 of its 12 jobs have vanished",
  ],
])("a fetch that %s closes nothing, and the console says why", async ([, spoil, reason]) => {
  const api = await startApprenticeships(some(12));
  await sync();
  spoil(api);
  await sync();
  expect((await open()).total).toBe(12);
  expect((await (await signedIn(await createAdmin())).get("/admin/sources")).text).toContain(
    reason,
  );
});

test("a failure unticks the launch step, until the source is turned off", async () => {
  const api = await startApprenticeships();
  await sync();
  api.fault = (_, response) => response.writeHead(401).end();
  await sync();
  expect((await launchSteps.jobs(new Date())).done).toBe(false);
  changeSettings({ APPRENTICESHIPS_API_KEY: undefined });
  expect((await launchSteps.jobs(new Date())).done).toBe(true);
});

test("an admin can narrow it by route, and agree that it really is empty", async () => {
  const api = await startApprenticeships([
    vacancy(1),
    vacancy(2, { course: { larsCode: 1, route: "Hair and beauty" } }),
  ]);
  const admin = await signedIn(await createAdmin());
  const press = async (button, values = {}) =>
    (await admin.get("/admin/sources")).submit(values, { button });
  await press("Run now: Find an Apprenticeship");
  await press("Save routes", { routes: ["Hair and beauty"] });
  expect(await sync()).toBe("1 closed, 1 unchanged.");
  api.vacancies = [];
  await sync();
  await press("That is right: close 1 job");
  expect((await open()).total).toBe(0);
});

test("a 429 is waited out if that is quick, and otherwise nothing is asked until then", async () => {
  const api = await startApprenticeships();
  api.fault = (_, response) =>
    api.asked === 1 && response.writeHead(429, { "retry-after": "1" }).end();
  const started = Date.now();
  expect(await sync()).toBe("1 new.");
  expect(Date.now() - started).toBeGreaterThanOrEqual(1000);
  api.fault = (_, response) => response.writeHead(429, { "retry-after": "3600" }).end();
  expect([await sync(), await sync(), api.asked]).toEqual([
    expect.stringContaining("come back after"),
    expect.stringContaining("wait until"),
    4,
  ]);
});

test("an advert joins a company only by both name and postcode, and its owner can disown it", async () => {
  await createCompany({ name: "Example Gears", postcode: "EX31 1DX" });
  const owner = await createEmployer({ name: "The Example Gears", postcode: "EX39 9ZZ" });
  const api = await startApprenticeships();
  await sync();
  expect((await open()).items[0].company.id).toBe(owner.company.id);

  const erin = await signedIn(owner);
  const { id } = await db().job.findFirst();
  expect(
    (await (await erin.get(`/dashboard/jobs/${id}`)).submit({ title: "Mine now" })).text,
  ).toContain("Change it there");
  await (await erin.get(`/dashboard/jobs/${id}/disown`)).submit({}, { button: "It is not ours" });
  api.vacancies = [vacancy(1, { description: "New words." })];
  await sync();
  expect((await open()).items).toMatchObject([
    { company: { name: "Unnamed employers on Find an Apprenticeship" } },
  ]);
});

test("hidden employers share a page that is neither listed nor claimable", async () => {
  await startApprenticeships(
    ["A local engineering firm", "Confidential", null, "A & B Motors"].map((employerName, number) =>
      vacancy(number, { employerName, ...(number < 2 && { addresses: district }) }),
    ),
  );
  await sync();
  expect(
    (await db().company.findMany({ orderBy: { name: "asc" } })).map(({ name }) => name),
  ).toEqual(["A & B Motors", "Unnamed employers on Find an Apprenticeship"]);
  const { slug, isListed } = await db().company.update({
    where: { slug: "unnamed-employers-on-find-an-apprenticeship" },
    data: { listedByAdmin: true },
  });
  expect(isListed).toBe(false);
  expect((await visitor().get(`/company/${slug}`)).text).not.toContain("Claim");
  const claim = await (
    await signedIn(await createAccount({ ageBand: "adult" }))
  ).post(`/company/${slug}/claim`, { email: "a@example.com" });
  expect([claim.status, await db().claim.count()]).toEqual([403, 0]);
});

test.for(["before", "after"])(
  "a job that its employer posts here %s the import shows once",
  async (when) => {
    await startApprenticeships();
    const erin = await signedIn(await createEmployer({ name: "Example Gears" }));
    if (when === "after") await sync();
    await (
      await erin.get("/dashboard/jobs/new")
    ).submit({ title: "Apprentice fitter 1", location: "Bideford", description: "Ours." });
    expect((await open()).items).toMatchObject([{ source: null }]);
    await sync();
    expect((await open()).items).toMatchObject([{ source: null }]);
  },
);

test("what an admin suspended or deleted stays hidden, even changed or under a new reference", async () => {
  const api = await startApprenticeships([vacancy(1), vacancy(2, { employerName: "Other Works" })]);
  await sync();
  const [first, second] = await db().job.findMany({ orderBy: { title: "asc" } });
  const admin = await createAdmin();
  await suspend(admin.id, "job", first.id, null, new Date());
  await deleteJob(admin.id, second.id);
  api.vacancies = [
    vacancy(1, { hoursPerWeek: 30 }),
    vacancy(2, { employerName: "Other Works" }),
    vacancy(1, { vacancyReference: "9" }),
  ];
  await sync();
  expect((await open()).total).toBe(0);
});

test.for([vacancy, chain])(
  "an advert keeps what to consider, however long the rest is",
  async (make) => {
    const said = {
      thingsToConsider: "<p>You must drive.</p>",
      employerDescription: "We make gears.",
      outcomeDescription: "A job as a fitter.",
      companyBenefitsInformation: "Free boots.",
      numberOfPositions: 3,
    };
    await startApprenticeships([
      make(1, said),
      make(2, { ...said, fullDescription: "Gears. ".repeat(2000) }),
    ]);
    await sync();
    const [short, long] = await db().job.findMany({ orderBy: { title: "asc" } });
    expect(short.description).toMatch(
      /3 positions.*You must drive.*457.*A job as a fitter.*Free boots.*We make gears/s,
    );
    expect(long.description).toContain("Things to consider:\nYou must drive.");
  },
);

test("a total that is more than the list, and absent or odd values, hold nothing up", async () => {
  const wage = {
    wageType: "NationalMinimum",
    wageAdditionalInformation: "£15,600 to £24,784.50 a year",
  };
  const bare = {
    description: null,
    fullDescription: null,
    closingDate: null,
    wage: null,
    hoursPerWeek: "37",
  };
  const api = await startApprenticeships([
    vacancy(1, { wage }),
    vacancy(2, bare),
    vacancy(3),
    vacancy(4, { course: null }),
  ]);
  expect(await sync()).toBe("3 new.");
  api.vacancies.splice(2, 1);
  expect(await sync()).toBe("1 closed, 2 unchanged.");
  expect((await open()).items.map(({ pay }) => pay)).toContainEqual(
    expect.objectContaining({ min: 15_600, max: 24_784.5, period: "year" }),
  );
});

test("an alias with half a postcode gets no page, and a real name does", async () => {
  await startApprenticeships([
    vacancy(1, { employerName: "Dental Practice", addresses: district }),
    vacancy(2, { employerName: "Local Honey Company" }),
  ]);
  await sync();
  const jobs = await db().job.findMany({ orderBy: { title: "asc" }, include: { company: true } });
  expect(jobs).toMatchObject([
    { description: expect.stringContaining("Dental Practice"), company: { origin: "hidden" } },
    { company: { name: "Local Honey Company" } },
  ]);
});

test.for([
  ["a 500", (response) => response.writeHead(500).end()],
  ["a reset", (response) => response.socket.resetAndDestroy()],
  [
    "an answer that is cut off",
    (response) => response.write("{", () => response.destroy()) || true,
  ],
])("%s is tried again", async ([, fail]) => {
  const api = await startApprenticeships([vacancy(1), chain(2)]);
  api.fault = (_, response) => api.asked % 2 === 1 && fail(response);
  expect(await sync()).toBe("2 new.");
});

test("a request that times out is tried again", async () => {
  const api = await startApprenticeships();
  const soon = AbortSignal.timeout(200);
  const timeout = vi.spyOn(AbortSignal, "timeout").mockReturnValueOnce(soon);
  onTestFinished(() => timeout.mockRestore());
  api.fault = () => !soon.aborted;
  expect([await sync(), soon.aborted]).toEqual(["1 new.", true]);
});

test("a vacancy whose details fail is left as it was, and one that has just gone closes", async () => {
  const api = await startApprenticeships([vacancy(1), chain(2), chain(3)]);
  await sync();
  const statuses = { 1_000_002: 500, 1_000_003: 404 };
  api.fault = ({ pathname }, response) => {
    const status = statuses[pathname.split("/").at(-1)];
    return status && response.writeHead(status).end();
  };
  expect(await sync()).toBe("1 closed, 1 unchanged, 1 unreadable.");
});

test("a run that needs more requests than are allowed waits for the next five minutes", async () => {
  const api = await startApprenticeships(Array.from({ length: 160 }, (_, number) => chain(number)));
  const running = sync();
  await expect.poll(() => api.asked, { timeout: 30_000 }).toBe(140);
  await sleep(300);
  expect(api.asked).toBe(140);
  moveClockBy(311_000);
  expect(await running).toBe("160 new.");
});

test("a run that failed is made again at the next hourly check, and one that worked is not", async () => {
  const api = await startApprenticeships();
  const queued = async () => {
    await syncDue(new Date(Date.now() + 3_600_000));
    return db().$executeRaw`DELETE FROM pgboss.job WHERE name = 'sync-source'`;
  };
  moveClock(new Date("2030-01-15T09:02:00Z"));
  await sync();
  expect(await queued()).toBe(0);
  api.fault = (_, response) => response.end("<html>");
  await sync();
  expect(await queued()).toBe(1);
});
