import { buffer } from "node:stream/consumers";
import { moveClock } from "#tests/support/clock";
import { createAdmin } from "#tests/support/factories";
import { mailTo } from "#tests/support/mailbox";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, inDays } from "#tests/support/placements";
import { unzip } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { startSmtp } from "#tests/support/smtp";
import { tablesThatMention } from "#tests/support/traces";
import { expect, onTestFinished, test } from "vitest";
import { asEditor } from "~/features/companies/company";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { findCv } from "~/features/cv/own-cv.server";
import { funderReport } from "~/features/figures/funder-report.server";
import { decide } from "~/features/hiring/decide.server";
import { purgeApplications } from "~/features/hiring/delete-applications.server";
import { blockCompany, withdraw } from "~/features/hiring/withdraw.server";
import { suspend } from "~/features/moderation/suspend.server";
import { cancelPlacement } from "~/features/placements/arranging/cancel-placement.server";
import { addPlacementToCv } from "~/features/placements/attending/add-to-cv.server";
import { reportAttendance } from "~/features/placements/attending/attendance.server";
import { completePlacement } from "~/features/placements/attending/reference.server";
import { runPlacementSchedule } from "~/features/placements/remind.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { exportAccount } from "~/features/privacy/export-account.server";
import { day } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);

async function subjects({ email }: { email: string }, about: RegExp) {
  await finishBackgroundWork();
  return (await mailTo(email))
    .map(({ subject }) => subject)
    .filter((subject) => about.test(subject));
}

async function completed() {
  const arranged = await arrangePlacement("confirmed");
  moveClock(`${inDays(15)}T12:00Z`);
  await completePlacement(
    arranged.employer,
    arranged.id,
    { daysAttended: 5, reference: "Keen." },
    new Date(),
  );
  return arranged;
}

test("all four get one calendar entry, for whole days, and a cancellation takes it away", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  changeSettings({ SMTP_URL: smtp.url });
  const { id, pupil, parent, teacher, employer } = await arrangePlacement("confirmed");
  await cancelPlacement(teacher, id, new Date());
  await finishBackgroundWork();
  const compact = (days: number) => inDays(days).replaceAll("-", "");

  for (const { email } of [pupil, parent, teacher, employer]) {
    const files = smtp.received
      .filter(({ recipients }) => recipients.includes(email))
      .flatMap(({ attachments }) => attachments.map(({ content }) => String(content)));
    const [added, removed, ...rest] = files.sort(
      (a, b) => Number(a.includes("CANCEL")) - Number(b.includes("CANCEL")),
    );
    expect(rest).toEqual([]);
    expect(added).toContain(`DTSTART;VALUE=DATE:${compact(10)}`);
    expect(added).toContain(`DTEND;VALUE=DATE:${compact(15)}`);
    expect(removed).toMatch(/METHOD:CANCEL[^]*SEQUENCE:2/);
    for (const file of [added, removed]) expect(file).toContain(`UID:placement-${id}`);
  }
});

test("everybody is reminded once before it starts, and the employer once afterwards", async () => {
  const { pupil, parent, teacher, employer } = await arrangePlacement("confirmed");
  const waiting = await arrangePlacement("agreed");
  const on = (days: number) => new Date(`${inDays(days)}T12:00Z`);
  await runPlacementSchedule(on(6));
  expect(await subjects(pupil, /^Reminder/)).toEqual([]);
  for (const days of [7, 7, 9, 10]) await runPlacementSchedule(on(days));
  for (const person of [pupil, parent, teacher, employer])
    expect(await subjects(person, /^Reminder/)).toHaveLength(1);
  expect(await subjects(waiting.parent, /^Not confirmed yet/)).toHaveLength(1);

  const asked = (await subjects(employer, /^Your turn/)).length;
  for (const days of [15, 16]) await runPlacementSchedule(on(days));
  expect(await subjects(employer, /^Your turn/)).toHaveLength(asked + 1);
  expect(await subjects(waiting.parent, /^Cancelled/)).toHaveLength(1);
});

test("an absence can be reported only during the week, and mails each adult once", async () => {
  const { id, employer, parent, teacher } = await arrangePlacement("confirmed");
  await expect(reportAttendance(employer, id, true, new Date())).rejects.toThrow(
    "cannot do that now",
  );
  const monday = new Date(`${inDays(10)}T09:30Z`);
  for (const isAbsent of [true, true, false])
    await reportAttendance(employer, id, isAbsent, monday);
  for (const adult of [parent, teacher]) {
    expect(await subjects(adult, /not arrived/)).toHaveLength(1);
    expect(await subjects(adult, /has arrived/)).toHaveLength(1);
  }
});

test("what a parent tells the company is in one table, and in no email, spreadsheet or other person's export", async () => {
  const { path, pupil, parent, teacher, employer } = await arrangePlacement("confirmed");
  const admin = await createAdmin();
  const isToldOf = (text: string) => /quinces|Zebedee|900 ?321/.test(text);
  const exported = async (account) =>
    Object.values(await unzip(await buffer(await exportAccount(account.id, new Date())))).join();

  expect(await tablesThatMention("quinces", "Zebedee", "900321")).toEqual(["care_notes"]);
  for (const account of [pupil, parent, teacher, employer, admin]) {
    expect(isToldOf((await look(account, path)).body)).toBe(
      account === parent || account === employer,
    );
    expect(isToldOf(await exported(account))).toBe(account === parent);
    expect(isToldOf(JSON.stringify(await mailTo(account.email)))).toBe(false);
    expect(isToldOf((await look(account, "/placements.csv")).body)).toBe(false);
  }
  expect(isToldOf((await look(employer, "/dashboard/applications.csv")).body)).toBe(false);
  expect(await exported(pupil)).toContain("The blue gate");
  expect(await exported(teacher)).toContain("The blue gate");
});

test("the company is never given an adult's address, or a school-age pupil's", async () => {
  const { id, path, pupil, parent, teacher, employer } = await arrangePlacement("confirmed");
  const pages = await Promise.all(
    [path, `${path}/terms`, `/dashboard/applications/${id}`, "/dashboard"].map((each) =>
      look(employer, each),
    ),
  );
  await finishBackgroundWork();
  const told = pages.map(({ body }) => body).join() + JSON.stringify(await mailTo(employer.email));
  for (const { email } of [pupil, parent, teacher]) expect(told).not.toContain(email);
});

test("a parent's note goes on completion, or a week after the end if the company says nothing", async () => {
  await arrangePlacement("confirmed");
  await runPlacementSchedule(new Date(`${inDays(20)}T12:00Z`));
  expect(await db().careNote.count()).toBe(1);
  await runPlacementSchedule(new Date(`${inDays(14 + retention.careNoteDays)}T12:00Z`));
  expect(await db().careNote.count()).toBe(0);
  await completed();
  expect(await db().careNote.count()).toBe(0);
});

test("a completed placement is on the CV once, and in the funder's figures after its purge", async () => {
  const { id, pupil } = await completed();
  await addPlacementToCv(pupil, id, new Date());
  await addPlacementToCv(pupil, id, new Date());
  expect((await findCv(pupil))!.experience).toHaveLength(1);

  const period = { from: inDays(-30), to: inDays(0) };
  const figure = async () =>
    (await funderReport(period))[1].rows.find(({ label }) => label === "Placements completed")!
      .figures;
  expect(await figure()).toEqual(["fewer than 5"]);
  await purgeApplications(new Date(Date.now() + 400 * day));
  expect(await db().placement.count()).toBe(0);
  expect(await db().agreement.count()).toBe(0);
  expect(await figure()).toEqual(["fewer than 5"]);
});

test("when the pupil deletes their account, everybody is told, the place is freed and nothing is left", async () => {
  const { pupil, parent, employer, job } = await arrangePlacement("confirmed");
  await deleteAccount(pupil.id, pupil.id);
  for (const person of [parent, employer])
    expect(await subjects(person, /^Cancelled/)).toHaveLength(1);
  expect(await db().job.findUnique({ where: { id: job.id } })).toMatchObject({ placesTaken: 0 });
  expect(await tablesThatMention("quinces", pupil.email)).toEqual([]);
  expect(await db().agreement.count()).toBe(0);
});

test("when the parent deletes their account, their note goes and it is no longer confirmed", async () => {
  const { pupil, parent } = await arrangePlacement("confirmed");
  await deleteAccount(parent.id, parent.id);
  expect(await subjects(pupil, /^No longer confirmed/)).toHaveLength(1);
  expect(await tablesThatMention("quinces")).toEqual([]);
});

test.for([
  [
    "suspending the company",
    async ({ employer }) =>
      suspend((await createAdmin()).id, "company", employer.company.id, null, new Date()),
  ],
  ["deleting the company", ({ employer }) => deleteCompany(asEditor(employer), new Date())],
  [
    "turning the pupil down",
    ({ employer, id }) => decide(employer, [id], { status: "unsuccessful" }, new Date()),
  ],
  ["blocking the company", ({ pupil, id }) => blockCompany(pupil, id, new Date())],
])("%s cancels it, and tells the parent and the teacher", async ([, end]) => {
  const arranged = await arrangePlacement("confirmed");
  await end(arranged);
  for (const adult of [arranged.parent, arranged.teacher])
    expect(await subjects(adult, /^Cancelled: work experience/)).toHaveLength(1);
  expect(await db().careNote.count()).toBe(0);
});

test("a week that has happened cannot be withdrawn from or turned down, and its place comes back", async () => {
  const { id, pupil, employer, job } = await arrangePlacement("confirmed");
  const after = new Date(`${inDays(15)}T12:00Z`);
  await expect(withdraw(pupil, id, after)).rejects.toThrow("already taken place");
  await completePlacement(employer, id, { daysAttended: 5, reference: "Keen." }, after);
  await expect(decide(employer, [id], { status: "unsuccessful" }, after)).rejects.toThrow(
    "already taken place",
  );
  expect(await db().job.findUnique({ where: { id: job.id } })).toMatchObject({ placesTaken: 0 });
});
