import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { startSmtp } from "#tests/support/smtp";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

async function inbox() {
  const employer = await createEmployer();
  const companyId = employer.company.id;
  const week = await createJob({
    companyId,
    jobType: "Work experience",
    youngestAgeBand: "school",
  });
  async function from(firstName: string, fields = {}, state?: string) {
    const account = await createAccount({
      firstName,
      lastName: "Hill",
      ageBand: fields.ageBand ?? "adult",
    });
    const application = await createApplication({ companyId, applicantId: account.id, ...fields });
    const { id } = application;
    if (state) await db().placement.update({ where: { id }, data: { state } });
    return { ...application, email: account.email, path: `/dashboard/applications/${id}` };
  }
  const placed = (name: string, state: string) =>
    from(name, { jobId: week.id, status: "offered", offerAnswer: "accepted" }, state);
  return { erin: await signedIn(employer), companyId, week, from, placed };
}

const statusOf = async ({ id }) =>
  (await db().application.findUniqueOrThrow({ where: { id } })).status;

const bulkPath = (to: string, ...chosen) =>
  `/dashboard/applications/status?to=${to}${chosen.map(({ id }) => `&id=${id}`).join("")}`;

test("nobody is hired for work experience, from an advert or an enquiry, alone or in bulk", async () => {
  const { erin, week, from } = await inbox();
  const pupil = await from("Pip", { jobId: week.id, ageBand: "school" });
  const asker = await from("Ash", { jobId: null, enquiryKind: "placement" });

  for (const application of [pupil, asker]) {
    const page = await erin.get(application.path);
    expect(page.texts("select[name=to] option")).toContain("Offered");
    expect(page.texts("select[name=to] option")).not.toContain("Hired");
    const forced = await erin.post(application.path, { _form: "status", status: "hired" });
    expect([forced.status, await statusOf(application)]).toEqual([409, "pending"]);
  }

  const welder = await from("Wyn");
  await (await erin.get(bulkPath("hired", pupil, asker, welder))).submit({ message: "Welcome" });
  expect(await Promise.all([pupil, asker, welder].map(statusOf))).toEqual([
    "pending",
    "pending",
    "hired",
  ]);
});

test.for([
  ["school", { jobType: "Full-time", youngestAgeBand: "adult" }],
  ["school", { jobType: "Work experience", youngestAgeBand: "young" }],
  ["young", { jobType: "Part-time", youngestAgeBand: "adult" }],
])("an offer checks again that somebody of age %s is old enough", async ([ageBand, advert]) => {
  const { erin, companyId, from } = await inbox();
  const job = await createJob({ companyId, ...advert });
  const child = await from("Pip", { jobId: job.id, ageBand });

  expect((await erin.get(`${child.path}/status?to=offered`)).text).toContain("too young");
  for (const status of ["offered", "hired"])
    expect((await erin.post(child.path, { _form: "status", status })).status).toBe(409);
  expect(await statusOf(child)).toBe("pending");
});

test("a pupil cannot accept a job that was offered before its advert was checked", async () => {
  const pupil = await createAccount({ ageBand: "school" });
  const { id } = await createApplication({
    applicantId: pupil.id,
    ageBand: "school",
    status: "offered",
  });
  const page = await (await signedIn(pupil)).get(`/account/applications/${id}`);

  expect((await page.submit({}, { button: "Accept the offer" })).status).toBe(403);
  expect(await db().application.findUnique({ where: { id } })).toMatchObject({ offerAnswer: null });
});

test("a bulk refusal leaves out, by name, those that it cannot apply to", async () => {
  const { erin, week, from, placed } = await inbox();
  const done = await placed("Dot", "completed");
  const gone = await from("Gil", { status: "withdrawn" });
  const paused = await from("Pip", {
    jobId: week.id,
    ageBand: "school",
    guardianBouncedAt: new Date(),
  });
  const waiting = await from("Wyn");

  const dialog = await erin.get(bulkPath("unsuccessful", done, gone, paused, waiting));
  const said = dialog.texts("dialog").join();
  expect(said).toContain("Dot Hill: Their work experience has already taken place.");
  expect(said).toContain("Gil Hill: “Unsuccessful” cannot follow");
  expect(said).toContain("Messages to Pip Hill are paused");
  expect(said).not.toContain("takes back your offer");

  const list = await dialog.submit({ message: "Sorry, not this time." });
  expect(await Promise.all([done, gone, paused, waiting].map(statusOf))).toEqual([
    "offered",
    "withdrawn",
    "pending",
    "unsuccessful",
  ]);
  expect(list.text).toContain("We left out 3 applications");
  expect(list.texts("label:has([name=id][checked])").sort()).toEqual([
    "Select Dot Hill",
    "Select Gil Hill",
    "Select Pip Hill",
  ]);
});

test("the employer's and the console's lists, pages and spreadsheets give each placement's state", async () => {
  const { erin, week, from, placed } = await inbox();
  const expected = [
    [await from("Una", { jobId: week.id, status: "offered" }), "Place offered"],
    [
      await from("Ash", { jobId: null, enquiryKind: "placement", status: "offered" }),
      "Place offered",
    ],
    [await placed("Ari", "arranging"), "Not confirmed yet"],
    [await placed("Con", "confirmed"), "Placement confirmed"],
    [await placed("Dot", "completed"), "Placement completed"],
    [await placed("Cal", "cancelled"), "Placement cancelled"],
  ];
  const admin = await signedIn(await createAdmin());

  for (const [person, path] of [
    [erin, "/dashboard/applications"],
    [admin, "/admin/applications"],
  ]) {
    const list = await person.get(path);
    const rows = parse((await person.get(`${path}.csv`)).body, { bom: true, columns: true });
    for (const [{ id, email }, label] of expected) {
      expect(list.texts(`tr:has(a[href$="${id}"]) .badge`)).toEqual([label]);
      expect(rows.find((row) => row.Email === email)).toMatchObject({
        Status: label,
        Placement: label,
      });
      const badges = (await person.get(`${path}/${id}`)).texts("main .badge");
      expect(badges).toContain(label);
      expect(badges).not.toContain("Offered");
    }
  }
});

async function interviewing() {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  changeSettings({ SMTP_URL: smtp.url });
  const { erin, from } = await inbox();
  const sam = await from("Sam");
  const invite = async (startsAt: string) =>
    (await erin.get(`${sam.path}/interview`)).submit({ startsAt, place: "The yard" });
  await invite("2037-07-01T14:30");
  async function mail() {
    await finishBackgroundWork();
    return smtp.received.filter(({ recipients }) => recipients.includes(sam.email));
  }
  const calendar = async () =>
    (await mail())
      .flatMap(({ attachments }) => attachments)
      .map(({ content }) => /METHOD:(\w+)/.exec(String(content))[1])
      .sort();
  return { erin, sam, invite, mail, calendar };
}

test.for(["offered", "hired", "shortlisted"])(
  "marking somebody as %s asks about their interview, and can cancel it",
  async (to) => {
    const { erin, sam, calendar } = await interviewing();
    const dialog = await erin.get(`${sam.path}/status?to=${to}`);
    expect(dialog.text).toContain("You are due to meet Sam Hill on 1 Jul 2037");

    const unanswered = await dialog.submit({ message: "News for you" });
    expect([unanswered.status, await statusOf(sam)]).toEqual([400, "interview"]);

    await unanswered.submit({ interview: "cancelled" });
    expect([await statusOf(sam), await calendar()]).toEqual([to, ["CANCEL", "REQUEST"]]);
  },
);

test("an interview that stands after an offer is said to, and can still be moved", async () => {
  const { erin, sam, invite, mail, calendar } = await interviewing();
  await (await erin.get(bulkPath("offered", sam))).submit({ interview: "stands" });
  expect((await mail()).map(({ text }) => text).join()).toMatch(/1 Jul 2037.* is going ahead/);

  await invite("2037-07-02T09:00");
  expect([await statusOf(sam), await calendar()]).toEqual(["offered", ["REQUEST", "REQUEST"]]);
});

test("turning somebody down says that it cancels their interview", async () => {
  const { erin, sam } = await interviewing();
  const dialog = await erin.get(`${sam.path}/status?to=unsuccessful`);
  expect(dialog.text).toContain("This cancels your interview with Sam Hill on 1 Jul 2037");
});

test.for([
  ["stands", ["REQUEST"]],
  ["cancelled", ["CANCEL", "REQUEST"]],
])("closing a job asks about its interviews: %s", async ([interview, entries]) => {
  const { erin, sam, calendar } = await interviewing();
  const dialog = await erin.get(`/dashboard/jobs/${sam.jobId}/close`);
  expect((await dialog.submit({ filled: true })).status).toBe(400);
  await dialog.submit({ filled: true, interview });
  expect(await db().job.findUnique({ where: { id: sam.jobId } })).toMatchObject({ filled: true });
  expect(await calendar()).toEqual(entries);
});
