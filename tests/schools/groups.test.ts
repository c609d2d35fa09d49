import { moveClockBy } from "#tests/support/clock";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { arrangePlacement, inDays, mailAbout, stateOf } from "#tests/support/placements";
import { createGroup, createPupil, createStaff } from "#tests/support/schools";
import { expect, test } from "vitest";
import { recordPlacements } from "~/features/encounters/record/record-placements.server";
import { deleteSchool, joinGroup, takeOffRoll } from "~/features/placements/change-school.server";
import { renewGroupLink } from "~/features/schools/groups/groups.server";
import { day, dayToDate, minute } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { db } from "~/platform/db.server";

const week = () => ({ name: "Year 10", startsOn: inDays(10), endsOn: inDays(14) });

const look = async (account, path: string) => (await signedIn(account)).get(path);
const leave = async ({ pupil }) =>
  (await look(pupil, "/account/applications")).submit({}, { button: "Leave this school" });

async function schoolWithGroup() {
  const teacher = await createStaff();
  const { id, token } = await createGroup(teacher.schoolId);
  return { teacher, id, token, link: `/class/${token}` };
}

test("nobody makes a group until an admin approves their school", async () => {
  for (const account of [await createAccount(), await createStaff({ approved: false })]) {
    const answer = await (
      await signedIn(account)
    ).post("/school/groups", { _form: "group", ...week() });
    expect(answer.path).toBe("/school/join");
  }
  expect(await db().group.count()).toBe(0);
});

test("a year's group gives its week and teacher to that whole year, and a year has only one", async () => {
  const { schoolId } = await createStaff();
  const colleague = await createStaff({ schoolId });
  const account = await createAccount({ ageBand: "school" });
  await createPupil(schoolId, { account });
  const make = async () =>
    (await look(colleague, "/school/groups")).submit({ ...week(), year: "10" });

  const made = await make();
  expect(made.text).toContain("Join Year 10");
  await (await made.follow("Change group")).submit({ name: "July week" });
  expect((await look(account, "/account/applications")).text).toContain("July week goes on work");
  const job = await createJob({
    jobType: "Work experience",
    youngestAgeBand: "school",
    companyId: (await createEmployer()).company.id,
  });
  expect((await look(account, `/job/${job.id}/apply`)).value("teacherEmail")).toBe(colleague.email);
  expect((await make()).text).toContain("Year 10 is in the group “July week” already");
});

test.for([
  ["expires", () => moveClockBy(retention.groupLinkDays * day + minute)],
  ["is replaced", ({ teacher, id }) => renewGroupLink(teacher, id, new Date())],
  ["loses its school", ({ teacher }) => deleteSchool(null, teacher.schoolId, new Date())],
  [
    "has only a teacher with a new address",
    ({ teacher }) =>
      db().account.update({ where: { id: teacher.id }, data: { email: "new@example.com" } }),
  ],
  [
    "has only a teacher who is suspended",
    ({ teacher }) =>
      db().account.update({ where: { id: teacher.id }, data: { suspendedAt: new Date() } }),
  ],
])("a link stops working when it %s", async ([, change]) => {
  const made = await schoolWithGroup();
  const open = await visitor().get(made.link);
  expect(open.text).toContain("Tess Chalk, Combe School");
  expect(open.body).not.toContain(made.teacher.email);
  await change(made);
  expect((await visitor().get(made.link)).status).toBe(404);
});

test("staff match a pupil who used the link, whose work experience then joins the record", async () => {
  const { teacher, link, id } = await schoolWithGroup();
  const row = await createPupil(teacher.schoolId, { firstName: "Zoë", tutorGroup: "10B" });
  const { pupil } = await arrangePlacement("accepted", {
    pupil: { firstName: "zoe", lastName: "Reed" },
  });
  await createApplication({
    applicantId: pupil.id,
    jobId: (await createJob({ title: "Paper Round" })).id,
  });

  const invitation = await look(pupil, link);
  expect(invitation.text).toContain("never see your applications for paid work");
  expect((await invitation.submit({}, { button: "Agree and join" })).text).toContain(
    "still has to find you",
  );
  expect(await db().placement.count({ where: { rollId: row.id } })).toBe(0);
  expect((await look(teacher, `/school/groups/${id}`)).text, "it goes on a screen").not.toContain(
    "Reed",
  );

  await (
    await look(teacher, "/school/groups")
  ).submit({}, { button: "This is Reed, Zoë (Year 10, 10B)" });
  expect(await db().pupil.findMany({ include: { placements: true } })).toMatchObject([
    { id: row.id, accountId: pupil.id, groupId: id, agreedAt: expect.any(Date), placements: [{}] },
  ]);
  expect((await look(teacher, "/school/data.json")).body).not.toContain("Paper Round");
});

test("staff match a class in one press, but not an adult or two accounts with one name", async () => {
  const { teacher, token } = await schoolWithGroup();
  for (const firstName of ["Ann", "Ben", "Cat", "Dan"])
    await createPupil(teacher.schoolId, { firstName });
  for (const firstName of ["Ann", "Ben", "Cat", "Cat", "Dan"]) {
    const ageBand = firstName === "Dan" ? "adult" : "school";
    await joinGroup(
      await createAccount({ firstName, lastName: "Reed", ageBand }),
      token,
      new Date(),
    );
  }
  await (await look(teacher, "/school/groups")).submit({}, { button: "Match these 2 by name" });
  const matched = await db().pupil.findMany({
    where: { accountId: { not: null } },
    include: { account: true },
  });
  expect(matched.map((row) => row.firstName + row.account.firstName).sort()).toEqual([
    "AnnAnn",
    "BenBen",
  ]);
});

test("undoing a wrong match takes that account's placements out of the row's record", async () => {
  const teacher = await createStaff();
  const pupil = await createAccount({ firstName: "Una", ageBand: "school" });
  await createPupil(teacher.schoolId, { account: pupil });
  const { id } = await arrangePlacement("confirmed", { samePupil: pupil, teacher });
  await db().placement.update({ where: { id }, data: { state: "completed", daysAttended: 5 } });
  await recordPlacements({ id });
  expect(await db().attendance.count()).toBe(1);
  const after = await (
    await look(teacher, "/school/groups/accounts")
  ).submit({}, { button: "Wrong person: Una Sample" });
  expect(after.text).toContain("Who are these?");
  expect(await db().encounter.count()).toBe(0);
  expect(await db().pupil.findMany()).toMatchObject([{ accountId: null }]);
  expect(await db().placement.findUnique({ where: { id } })).toMatchObject({ rollId: null });
});

test("staff can add somebody who is not on the roll, but not to another school's row", async () => {
  const { teacher, token } = await schoolWithGroup();
  const elsewhere = await createPupil((await createStaff()).schoolId);
  const pupil = await createAccount({ firstName: "Una", ageBand: "school" });
  await joinGroup(pupil, token, new Date());
  const form = await look(teacher, `/school/groups/match/${pupil.id}`);
  expect(
    (await form.submit({ pupilId: "new" }, { tamper: { pupilId: elsewhere.id } })).status,
  ).toBe(404);
  await (await look(teacher, form.path)).submit({ pupilId: "new" });
  expect(await db().pupil.findUnique({ where: { accountId: pupil.id } })).toMatchObject({
    schoolId: teacher.schoolId,
    firstName: "Una",
  });
});

test("an account whose address is on the roll is asked, and is school age once it agrees", async () => {
  const { schoolId } = await createStaff();
  const pupil = await createAccount({ ageBand: "adult" });
  const { id } = await createPupil(schoolId, { email: pupil.email.toUpperCase() });
  const stranger = await signedIn(await createAccount());
  expect(
    (await stranger.post("/account/applications", { _form: `join:${id}`, pupilId: id })).status,
  ).toBe(404);

  const asked = await look(pupil, "/account");
  expect(asked.text).toContain("Do you go to Combe School?");
  expect(await db().pupil.count({ where: { accountId: pupil.id } })).toBe(0);
  await asked.submit({}, { button: "Agree and join Combe School" });
  expect((await look(pupil, "/account")).value("ageBand")).toBe("school");

  const raise = async () => (await look(pupil, "/account")).submit({ ageBand: "young" });
  expect((await raise()).text).toContain("roll says that you have not finished Year 11");
  await leave({ pupil });
  expect((await raise()).status, "leaving is no way round it").toBe(409);
  moveClockBy(2 * 366 * day);
  expect((await raise()).text).toContain("Profile saved");
});

test("an address that a school has for two pupils joins neither", async () => {
  const { teacher, token } = await schoolWithGroup();
  const pupil = await createAccount({ ageBand: "school" });
  for (const firstName of ["Pip", "Kit"])
    await createPupil(teacher.schoolId, { firstName, email: pupil.email });
  await joinGroup(pupil, token, new Date());
  expect([
    await db().pupil.count({ where: { accountId: pupil.id } }),
    await db().joinRequest.count(),
  ]).toEqual([0, 1]);
});

test("somebody who is turned away is told, and the teacher comes off their placement", async () => {
  const { teacher, token } = await schoolWithGroup();
  const { pupil, path } = await arrangePlacement("agreed", { teacher });
  await joinGroup(pupil, token, new Date());
  await (await look(teacher, "/school/groups")).submit({}, { button: "Turn away: Pip Sample" });
  expect((await waitForMail(pupil.email, "could not find you")).text).toContain("your teacher");
  expect((await look(teacher, path)).status).toBe(404);
});

test.for([
  ["leaves", leave],
  [
    "joins another",
    async ({ pupil }) =>
      (await look(pupil, (await schoolWithGroup()).link)).submit({}, { button: "Agree and join" }),
  ],
  ["is taken off the roll", ({ teacher, row }) => takeOffRoll(teacher, [row.id], new Date())],
  [
    "is in one that an admin deletes",
    async ({ teacher }) =>
      (await look(await createAdmin(), `/admin/schools/${teacher.schoolId}/delete`)).submit({
        sure: true,
      }),
  ],
])("when a pupil %s, the school keeps only what is confirmed", async ([, change]) => {
  const { teacher, token } = await schoolWithGroup();
  const confirmed = await arrangePlacement("confirmed", { teacher });
  const { pupil } = confirmed;
  const terms = { startsOn: inDays(20), endsOn: inDays(24) };
  const waiting = await arrangePlacement("agreed", { teacher, samePupil: pupil, terms });
  const row = await createPupil(teacher.schoolId, { email: pupil.email });
  await joinGroup(pupil, token, new Date());
  expect(await db().placement.count({ where: { rollId: row.id } })).toBe(2);
  await change({ pupil, teacher, row });
  expect(await db().placement.findUnique({ where: { id: waiting.id } })).toMatchObject({
    rollId: null,
  });

  const tess = await signedIn(teacher);
  expect((await tess.get(waiting.path)).status).toBe(404);
  expect((await tess.post(`${waiting.path}/cancel`, { _form: "confirm" })).status).toBe(404);
  expect((await look(pupil, waiting.path)).text).not.toContain("agrees for the school");
  expect(await mailAbout(teacher, /no longer named/)).toHaveLength(1);
  expect(await mailAbout(pupil, /has come off/)).toEqual([
    expect.stringContaining(`now go to ${waiting.parent.email}`),
  ]);
  expect((await tess.get(confirmed.path)).status).toBe(200);
  expect(await stateOf(confirmed.id)).toBe("confirmed");
});

test("a pupil whose only adult was that teacher is asked for another", async () => {
  const { teacher, token } = await schoolWithGroup();
  const { pupil, id } = await arrangePlacement("offered", { teacher });
  await joinGroup(pupil, token, new Date());
  await (await leave({ pupil })).submit({ guardianEmail: "mum@example.com" });
  expect(
    await db().application.findUnique({ where: { id }, include: { placement: true } }),
  ).toMatchObject({
    placement: { teacherEmail: null },
    guardianEmail: "mum@example.com",
    cvWithheld: false,
  });
});

test("moving between one school's groups changes nothing", async () => {
  const { teacher, token } = await schoolWithGroup();
  const { pupil, path } = await arrangePlacement("agreed", { teacher });
  await joinGroup(pupil, token, new Date());
  const other = await createGroup(teacher.schoolId);
  await (await look(pupil, `/class/${other.token}`)).submit({}, { button: "Agree and join" });
  expect((await look(teacher, path)).text).toContain("Does the school agree?");
});

test.for([
  [10, false],
  [12, true],
  [60, true],
])(
  "a week that starts in %i days, when the group's starts in 10, warns pupil and teacher: %s",
  async ([days, warns]) => {
    const { teacher, token } = await schoolWithGroup();
    const pupil = await createAccount({ ageBand: "school" });
    await joinGroup(pupil, token, new Date());
    const job = await createJob({
      companyId: (await createEmployer()).company.id,
      jobType: "Work experience",
      youngestAgeBand: "school",
      startsOn: dayToDate(inDays(days)),
      endsOn: dayToDate(inDays(days + 4)),
    });
    const form = await look(pupil, `/job/${job.id}/apply`);
    await form.submit({
      coverLetter: "I built a canoe.",
      guardianEmail: "mum@example.com",
      privacy: true,
    });
    const { id } = await db().application.findFirstOrThrow();

    const told = [
      form.text,
      (await look(pupil, `/account/applications/${id}`)).text,
      (await look(teacher, `/placements/${id}`)).text,
      (await mailAbout(teacher, /has applied/)).join(),
    ];
    expect(told.map((text) => text.includes("but Year 10 goes out on"))).toEqual(
      Array(4).fill(warns),
    );
    expect((await look(teacher, "/placements")).text.includes("Not the group's dates")).toBe(warns);
  },
);
