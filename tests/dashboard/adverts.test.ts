import { expect, test } from "vitest";
import { moveClock } from "#tests/support/clock";
import {
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { inDays } from "#tests/support/placements";
import { dateToDay, dayToDate } from "~/lib/dates";
import { db } from "~/platform/db.server";

const advert = { title: "Fitter", description: "Three years' experience and a licence. Age 18." };
const onlyJob = () => db().job.findFirstOrThrow();

/** An employer and an admin have the same form, at different addresses. */
async function editor(who = "employer") {
  const employer = await createEmployer();
  const companyId = employer.company.id;
  const isAdmin = who === "admin";
  const person = await signedIn(isAdmin ? await createAdmin() : employer);
  return {
    companyId,
    person,
    blank: () =>
      person.get(isAdmin ? `/admin/companies/${companyId}/new-job` : "/dashboard/jobs/new"),
    edit: ({ id }) => person.get(isAdmin ? `/admin/jobs/${id}/edit` : `/dashboard/jobs/${id}`),
  };
}
const editors = ["employer", "admin"];

test.for(editors)(
  "questions that an %s leaves alone are not stated, and stay so after an edit",
  async (who) => {
    const { blank, edit } = await editor(who);
    const unstated = {
      jobType: "Other",
      youngestAgeBand: "young",
      ageStated: false,
      needsExperience: null,
      needsLicence: null,
    };
    const form = await blank();
    expect(form.texts("label:has(:radio[checked])").map((text) => text.slice(0, 10))).toEqual(
      Array(3).fill("Not stated"),
    );
    await form.submit(advert);
    expect(await onlyJob()).toMatchObject({ ...unstated, state: "open" });

    await (await edit(await onlyJob())).submit({ title: "Rigger" });
    expect(await onlyJob()).toMatchObject({ ...unstated, title: "Rigger" });

    await (
      await edit(await onlyJob())
    ).submit({
      jobType: "Part-time",
      youngestAgeBand: "young",
      needsExperience: "Needed",
      needsLicence: "Not needed",
    });
    await (await edit(await onlyJob())).submit({ title: "Welder" });
    expect(await onlyJob()).toMatchObject({
      title: "Welder",
      jobType: "Part-time",
      ageStated: true,
      needsExperience: true,
      needsLicence: false,
    });
  },
);

test("everything that shows a job says what is not stated, and claims nothing in its place", async () => {
  await (await (await editor()).blank()).submit(advert);
  const { id } = await onlyJob();
  const all = "Not stated: job type, age, experience, driving licence";

  for (const [path, words] of [
    ["/careers", all],
    ["/feeds/jobs.rss", all],
    [`/job/${id}`, "Experience: Not stated"],
    [`/job/${id}/poster`, "Not stated: job type, experience, driving licence"],
    ["/feeds/indeed.xml", "Who can apply: Not stated, so 16+"],
  ]) {
    const { body } = await visitor().get(path);
    expect(body, path).toContain(words);
    expect(body, path).not.toMatch(/No experience needed|: Not needed|FULL_TIME|fulltime/);
  }
  expect((await visitor().get(`/job/${id}`)).text).toMatch(/Driving licence\s*Not stated/);
  expect((await visitor().get("/api/v1/jobs")).json.items).toMatchObject([
    { type: "Other", unstated: ["youngestAgeBand", "needsExperience", "needsLicence"] },
  ]);
});

test("a search for no experience and no licence counts the jobs that do not say, and can show them", async () => {
  await createJob({ title: "Open", needsExperience: false, needsLicence: false });
  await createJob({ title: "Silent", needsExperience: null, needsLicence: null });
  await createJob({ title: "Half", needsExperience: false, needsLicence: null });
  await createJob({ title: "Driver", needsExperience: null, needsLicence: true });

  const strict = await visitor().get("/careers?experience=none&licence=none");
  expect(strict.texts(".job-card h3")).toEqual(["Open"]);
  expect(strict.text).toContain("We left out 2 jobs where the employer has not said");

  const wider = await strict.follow("Show those too");
  expect(wider.texts(".job-card h3").sort()).toEqual(["Half", "Open", "Silent"]);
  expect(wider.texts("[name=experience] option")).toEqual([
    "Any",
    "Not needed (2)",
    "Not needed, or not stated (3)",
  ]);
  expect(wider.text).not.toContain("We left out");
});

test("an employer is asked once to check a job from before, which keeps its answers", async () => {
  const { person, companyId } = await editor();
  await createJob({ companyId, title: "Fitter", answersUnchecked: true });
  const ask = "Check what Fitter says about age, experience and driving";

  const form = await (await person.get("/dashboard")).follow(ask);
  expect(form.text).toContain("Check who can do this job");
  await form.submit({}, { button: "Save changes" });

  expect(await onlyJob()).toMatchObject({
    ageStated: true,
    needsExperience: false,
    needsLicence: false,
  });
  expect((await person.get("/dashboard")).text).not.toContain(ask);
});

const week = { jobType: "Work experience", youngestAgeBand: "school" };

test.for(editors)(
  "an %s cannot change the type or age of an advert that people have applied for",
  async (who) => {
    const { companyId, edit } = await editor(who);
    const job = { jobType: "Full-time", youngestAgeBand: "adult" };
    for (const [before, change] of [
      [week, job],
      [week, { youngestAgeBand: "young" }],
      [week, { youngestAgeBand: "" }],
      [job, week],
      [job, { youngestAgeBand: "young" }],
      [job, { jobType: "Work experience" }],
    ]) {
      const { id } = await createJob({ companyId, ...before });
      const application = await createApplication({ jobId: id });
      const answer = await (await edit({ id })).submit(change);
      expect([answer.status, answer.text]).toEqual([
        409,
        expect.stringContaining("People have applied"),
      ]);
      expect(await db().job.findUnique({ where: { id } })).toMatchObject(before);

      await db().application.update({
        where: { id: application.id },
        data: { status: "withdrawn" },
      });
      expect((await (await edit({ id })).submit(change)).status).toBe(200);
    }
  },
);

test("a completed placement keeps its place, and places cannot be edited below those given", async () => {
  const { companyId, edit } = await editor();
  const job = await createJob({ companyId, ...week, places: 5 });
  async function place() {
    const { id } = await createApplication({ jobId: job.id, status: "offered" });
    await db().placement.update({ where: { id }, data: { state: "confirmed" } });
  }
  await place();
  await db().placement.updateMany({ data: { state: "completed" } });
  expect((await visitor().get(`/job/${job.id}`)).text).toContain("4 places left");

  await place();
  await place();
  const answer = await (await edit(job)).submit({ places: "2" });
  expect([answer.status, (await onlyJob()).places]).toEqual([409, 5]);
  expect(answer.text).toContain("You have given 3 places already");

  await answer.submit({ places: "3" });
  expect((await visitor().get(`/job/${job.id}`)).text).toContain("All the places are taken");
});

test.for(editors)(
  "an %s posts work experience for next week with the suggested closing date",
  async (who) => {
    const { blank, edit } = await editor(who);
    const dates = { startsOn: inDays(7), endsOn: inDays(11) };
    const typed = await (
      await blank()
    ).submit({ ...advert, ...week, ...dates, deadline: inDays(20) });
    expect(typed.status).toBe(400);

    await (await blank()).submit({ ...advert, ...week, ...dates });
    expect(dateToDay((await onlyJob()).deadline)).toBe(inDays(11));

    await (await edit(await onlyJob())).submit({ endsOn: inDays(9) });
    expect(dateToDay((await onlyJob()).deadline)).toBe(inDays(9));
  },
);

test("a copy of last year's work experience suggests a closing date that is still to come", async () => {
  moveClock(new Date("2028-03-01T12:00:00Z"));
  const { person, companyId } = await editor();
  const [startsOn, endsOn] = ["2027-07-12", "2027-07-16"].map(dayToDate);
  const { id } = await createJob({ companyId, ...week, startsOn, endsOn, deadline: startsOn });

  const copy = await person.get(`/dashboard/jobs/new?copy=${id}`);
  expect((await copy.submit({}, { button: "Publish job" })).text).toContain(
    "The last day must be today or later",
  );
  expect((await copy.submit({ startsOn: "2028-07-10", endsOn: "2028-07-14" })).status).toBe(200);
});
