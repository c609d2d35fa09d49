import { buffer } from "node:stream/consumers";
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
import {
  arrangePlacement,
  createTeacher,
  inDays,
  mailAbout,
  stateOf,
} from "#tests/support/placements";
import { unzip } from "#tests/support/sample-files";
import { expect, test } from "vitest";
import { makeClass, purgeClasses, renewClassLink } from "~/features/classes/classes.server";
import { joinClass } from "~/features/classes/join-class.server";
import { removeTeacher } from "~/features/classes/teachers.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { exportAccount } from "~/features/privacy/export-account.server";
import { day, dayToDate, minute } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { db } from "~/platform/db.server";

const week = () => ({ name: "Year 10", startsOn: inDays(10), endsOn: inDays(14) });

async function createClass() {
  const teacher = await createTeacher();
  const id = await makeClass(teacher, week(), new Date());
  const { token } = await db().schoolClass.findUniqueOrThrow({ where: { id } });
  return { teacher, id, token, link: `/class/${token}` };
}

test("nobody makes a class link until an admin approves them, and a child cannot ask", async () => {
  for (const account of [await createAccount(), await createTeacher({ approved: false })]) {
    const answer = await (
      await signedIn(account)
    ).post("/placements/classes", { _form: "class", ...week() });
    expect(answer.status).toBe(403);
  }
  const child = await signedIn(await createAccount({ ageBand: "young" }));
  expect((await (await child.get("/placements/classes")).submit({ school: "Mine" })).status).toBe(
    403,
  );
  expect(await db().schoolClass.count()).toBe(0);
});

test.for([
  ["expires", () => moveClockBy(retention.classLinkDays * day + minute)],
  ["is replaced", ({ teacher, id }) => renewClassLink(teacher, id, new Date())],
  [
    "loses its teacher's approval",
    async ({ teacher }) => removeTeacher((await createAdmin()).id, teacher.id),
  ],
  [
    "has a teacher with a new address",
    ({ teacher }) =>
      db().account.update({ where: { id: teacher.id }, data: { email: "new@example.com" } }),
  ],
  [
    "has a teacher who is suspended",
    ({ teacher }) =>
      db().account.update({ where: { id: teacher.id }, data: { suspendedAt: new Date() } }),
  ],
])("a link stops working when it %s", async ([, change]) => {
  const made = await createClass();
  const open = await visitor().get(made.link);
  expect(open.text).toContain("Tess Chalk, Combe School");
  expect(open.body).not.toContain(made.teacher.email);
  await change(made);
  expect((await visitor().get(made.link)).status).toBe(404);
});

test("the teacher sees who has no place, until they have one or leave", async () => {
  const { teacher, token, id } = await createClass();
  const placed = await arrangePlacement("accepted", { teacher });
  const account = await createAccount({ firstName: "Una", lastName: "Placed", ageBand: "school" });
  for (const pupil of [placed.pupil, account]) await joinClass(pupil, token, new Date());
  await createApplication({
    applicantId: account.id,
    jobId: (await createJob({ title: "Paper Round" })).id,
    guardianEmail: teacher.email,
  });
  const [tess, una] = [await signedIn(teacher), await signedIn(account)];

  const list = await tess.get("/placements");
  expect(list.text).toMatch(/2 pupils joined\.\s*No place yet: Una Placed\s*Show/);
  expect(list.body, "only work experience is shown").not.toContain("Paper Round");
  expect((await tess.get(`/placements/classes/${id}`)).text, "it goes on a screen").not.toContain(
    "Una",
  );

  const job = await createJob({
    companyId: placed.employer.company.id,
    jobType: "Work experience",
    youngestAgeBand: "school",
  });
  expect((await una.get(`/job/${job.id}/apply`)).value("teacherEmail")).toBe(teacher.email);
  await (await una.get("/account/applications")).submit({}, { button: "Leave this class" });
  expect((await tess.get("/placements")).body).not.toContain("Una");
  expect((await una.get(`/job/${job.id}/apply`)).body).not.toContain(teacher.email);
});

test("a class is in its people's exports, and goes with its teacher or after its time", async () => {
  const [{ teacher, token }, other] = [await createClass(), await createClass()];
  const pupil = await createAccount({ firstName: "Una", ageBand: "school" });
  await joinClass(pupil, token, new Date());
  const exported = async ({ id }) =>
    Object.values(await unzip(await buffer(await exportAccount(id, new Date())))).join();
  expect(await exported(pupil)).toContain("Combe School");
  expect(await exported(teacher)).toContain("Year 10");
  expect(await exported(teacher)).not.toContain("Una");

  await deleteAccount(teacher.id, teacher.id);
  expect(await db().classPupil.count()).toBe(0);
  await purgeClasses(new Date(Date.now() + 100 * day));
  expect(await db().schoolClass.findMany()).toMatchObject([{ id: other.id }]);
  await purgeClasses(new Date(Date.now() + 110 * day));
  expect(await db().schoolClass.count()).toBe(0);
});

test("pupils are told when their teacher's approval is taken back", async () => {
  const { teacher, token } = await createClass();
  const pupil = await createAccount({ ageBand: "school" });
  await joinClass(pupil, token, new Date());
  await removeTeacher((await createAdmin()).id, teacher.id);
  expect((await waitForMail(pupil.email, "class has been closed")).text).toContain(
    "ask your school",
  );
});

const look = async (account, path: string) => (await signedIn(account)).get(path);
const leave = async ({ pupil }) =>
  (await look(pupil, "/account/applications")).submit({}, { button: "Leave this class" });

test.for([
  ["leaves", leave],
  [
    "joins another",
    async ({ pupil }) =>
      (await look(pupil, (await createClass()).link)).submit({}, { button: "Join this class" }),
  ],
  [
    "is in one that is deleted",
    async ({ teacher, classId }) =>
      (await look(teacher, `/placements/classes/${classId}/delete`)).submit(
        {},
        { button: "Delete class" },
      ),
  ],
  [
    "is in one whose teacher is removed",
    async () =>
      (await look(await createAdmin(), "/admin/teachers")).submit(
        {},
        { button: "Remove, with their classes" },
      ),
  ],
])("when a pupil %s, the teacher keeps only what is confirmed", async ([, change]) => {
  const { teacher, token, id: classId } = await createClass();
  const confirmed = await arrangePlacement("confirmed", { teacher });
  const { pupil } = confirmed;
  const terms = { startsOn: inDays(20), endsOn: inDays(24) };
  const waiting = await arrangePlacement("agreed", { teacher, samePupil: pupil, terms });
  await joinClass(pupil, token, new Date());
  await change({ pupil, teacher, classId });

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
  const { teacher, token } = await createClass();
  const { pupil, id } = await arrangePlacement("offered", { teacher });
  await joinClass(pupil, token, new Date());
  await (await leave({ pupil })).submit({ guardianEmail: "mum@example.com" });
  expect(
    await db().application.findUnique({ where: { id }, include: { placement: true } }),
  ).toMatchObject({
    placement: { teacherEmail: null },
    guardianEmail: "mum@example.com",
    cvWithheld: false,
  });
});

test("moving between one teacher's classes changes nothing", async () => {
  const { teacher, token } = await createClass();
  const { pupil, path } = await arrangePlacement("agreed", { teacher });
  await joinClass(pupil, token, new Date());
  const other = await db().schoolClass.findUniqueOrThrow({
    where: { id: await makeClass(teacher, week(), new Date()) },
  });
  await (await look(pupil, `/class/${other.token}`)).submit({}, { button: "Join this class" });
  expect((await look(teacher, path)).text).toContain("Does the school agree?");
});

test.for([
  [10, false],
  [12, true],
  [60, true],
])(
  "a week that starts in %i days, when the class's starts in 10, warns pupil and teacher: %s",
  async ([days, warns]) => {
    const { teacher, token } = await createClass();
    const pupil = await createAccount({ ageBand: "school" });
    await joinClass(pupil, token, new Date());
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
    expect((await look(teacher, "/placements")).text.includes("Not the class's dates")).toBe(warns);
  },
);
