import { expect, test } from "vitest";
import { dayToDate } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";
import { moveClock } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { mailTo } from "#tests/support/mailbox";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, inDays, termsFields } from "#tests/support/placements";
import { queriesDuring } from "#tests/support/queries";
import { createGroup, createPupil, createStaff } from "#tests/support/schools";

const workplace = {
  address: "4 Pedal Lane",
  town: "Bideford",
  postcode: "EX39 2ZZ",
  phone: "01632960700",
};

/** A pupil whose family found a place, which starts in `days`. */
async function placed(schoolId, firstName, { days = 10, hasTerms = true, ...fields } = {}) {
  const pupil = await createPupil(schoolId, { firstName });
  const dates = { startsOn: inDays(days), endsOn: inDays(days + 4) };
  return db().placement.create({
    data: {
      ...{ rollId: pupil.id, foundByFamily: true, state: "arranging", hostContact: "Erin" },
      hostName: `${firstName}'s firm`,
      hostEmail: `host.${firstName.toLowerCase()}@example.com`,
      parentEmail: `parent.${firstName.toLowerCase()}@example.com`,
      startsOn: dayToDate(dates.startsOn),
      endsOn: dayToDate(dates.endsOn),
      ...(hasTerms && { terms: { ...termsFields(dates), ...workplace, days: [] } }),
      ...fields,
    },
  });
}

async function aSchool() {
  const staff = await createStaff();
  return { staff, schoolId: staff.schoolId, tess: await signedIn(staff) };
}

const firstNames = (page) => page.texts("tbody td:first-child a").map((name) => name.split(" ")[0]);

async function subjects(address: string) {
  await finishBackgroundWork();
  return (await mailTo(address)).map(({ subject }) => subject);
}

test("every pupil has one row, and each count leads to those at that stage", async () => {
  const { staff, schoolId, tess } = await aSchool();
  await createPupil(schoolId, { firstName: "Nora" });
  await placed(schoolId, "Hal", { hasTerms: false });
  await placed(schoolId, "Pam");
  const { id, terms } = await placed(schoolId, "Sid");
  await db().agreement.create({
    data: {
      ...{ placementId: id, party: "parent", terms, onPaper: true, name: "Pat Reed" },
      ...{ accountId: staff.id, email: staff.email },
    },
  });
  await placed(schoolId, "Con", { state: "confirmed" });
  await placed(schoolId, "Una", { state: "confirmed", days: -4 });
  await placed(schoolId, "Ref", { state: "confirmed", days: -5 });
  await placed(schoolId, "Dot", { state: "completed", days: -20 });
  await placed(schoolId, "Cal", { state: "cancelled" });
  await createPupil(schoolId, { firstName: "Left", leftAt: new Date() });
  await placed((await createStaff()).schoolId, "Elsewhere");

  const board = await tess.get("/school");
  expect(firstNames(board)).toHaveLength(9);
  for (const [stage, name] of Object.entries({
    "No place": "Nora",
    "Waiting for the host": "Hal",
    "Waiting for a parent": "Pam",
    "Waiting for the school": "Sid",
    Confirmed: "Con",
    "Under way": "Una",
    "Reference due": "Ref",
    Completed: "Dot",
    "Called off": "Cal",
  }))
    expect(firstNames(await board.follow(`1 ${stage}`)), stage).toEqual([name]);
});

test("a new placement takes the row from one that was called off, and last year's does not fill this year's week", async () => {
  const { schoolId, tess } = await aSchool();
  await createGroup(schoolId, { year: 10 });
  const { rollId } = await placed(schoolId, "Cal", { state: "cancelled" });
  const spare = await placed(schoolId, "Spare", { rollId, days: 40 });
  await placed(schoolId, "Dot", { state: "completed", days: -355 });

  const board = await tess.get("/school");
  expect(board.texts(".board-counts a")).toEqual([
    "3 Everybody",
    "1 Waiting for a parent",
    "2 No place",
  ]);
  expect(board.texts("tbody tr")[0]).toMatch(
    new RegExp(`${spare.hostName}.*Not the group's dates`),
  );
});

test("staff narrow the board by year, group and name, and the counts follow", async () => {
  const { schoolId, tess } = await aSchool();
  const group = await createGroup(schoolId, { name: "Engineers" });
  await createPupil(schoolId, { firstName: "Zoë", lastName: "O'Neil", tutorGroup: "10B" });
  await createPupil(schoolId, { firstName: "Amy", tutorGroup: "10A", groupId: group.id });
  await createPupil(schoolId, { firstName: "Ben", year: 7, tutorGroup: "7A" });

  const show = (query: string) => tess.get(`/school?${query}`);
  expect((await show("year=10")).texts(".board-counts a")).toEqual(["2 Everybody", "2 No place"]);
  expect(firstNames(await show("group=10B"))).toEqual(["Zoë"]);
  expect(firstNames(await show(`group=${group.id}`))).toEqual(["Amy"]);
  expect(firstNames(await show("q=oneil,+zoe"))).toEqual(["Zoë"]);
  expect((await show("year=7&q=zoe")).text).toContain("No pupil matches");
});

test("Remind these mails only the filter, once a day, and names those whom it cannot reach", async () => {
  const { staff, schoolId, tess } = await aSchool();
  const addresses = { email: "own@example.com", parentEmail: "unused@example.com" };
  await createPupil(schoolId, { firstName: "Owen", ...addresses });
  await createPupil(schoolId, { firstName: "Pia", parentEmail: "mum@example.com" });
  await createPupil(schoolId, { firstName: "Nobody" });
  await createPupil(schoolId, { year: 7, email: "year7@example.com" });
  await placed(schoolId, "Hal", { hasTerms: false });
  await placed(schoolId, "Con", { state: "confirmed" });

  expect((await tess.get("/school/remind")).text).toContain("pupils in 2 year groups");
  expect((await tess.post("/school/remind", { _form: "remind" })).status).toBe(400);

  const plan = await (await tess.get("/school?year=10")).follow("Remind these");
  expect(plan.text).toMatch(/up to 3 reminders.*Cannot be reached: 1\s*Nobody Reed/s);
  const sent = await plan.submit({}, { button: "Send reminders" });
  expect(sent.text).toMatch(/3 reminders sent.*1 could not be reached/s);
  const remind = async (person) =>
    (await person.get("/school/remind?year=10")).submit({}, { button: "Send reminders" });
  const colleague = await signedIn(await createStaff({ schoolId }));
  expect((await remind(colleague)).text).toMatch(/0 reminders sent.*3 had been reminded today/s);

  expect(await subjects("own@example.com")).toEqual(["You have no work experience place yet"]);
  expect(await subjects("mum@example.com")).toEqual(["Pia has no work experience place yet"]);
  expect(await subjects("host.hal@example.com")).toHaveLength(1);
  for (const address of ["unused", "year7", "host.con", "parent.hal"])
    expect(await subjects(`${address}@example.com`)).toEqual([]);

  moveClock(`${inDays(2)}T12:00Z`);
  expect((await remind(await signedIn(staff))).text).toContain("3 reminders sent");
});

test("a whole school is not mailed at once, and its board takes no more queries", async () => {
  const { schoolId, tess } = await aSchool();
  await placed(schoolId, "Pam");
  await tess.get("/school");
  const few = await queriesDuring(() => tess.get("/school"));
  await placed(schoolId, "Hal", { hasTerms: false });
  await db().pupil.createMany({
    data: Array.from({ length: 400 }, (_, n) => ({
      ...{ schoolId, firstName: "Pip", lastName: `Reed ${n}`, email: `pip${n}@example.com` },
    })),
  });

  expect(await queriesDuring(() => tess.get("/school"))).toHaveLength(few.length);
  expect((await tess.get("/school/remind")).text).toContain("That would be 402 emails");
  expect((await tess.post("/school/remind", { _form: "remind" })).status).toBe(400);
  expect(await db().outboxMail.count()).toBe(0);
});

test("the export has every pupil and the host's details, as text, and is logged", async () => {
  const { staff, schoolId, tess } = await aSchool();
  await createPupil(schoolId, { firstName: "=1+1", schoolRef: "A17" });
  await placed(schoolId, "Pam");
  await placed((await createStaff()).schoolId, "Elsewhere");

  const lines = (await tess.get("/school/placements.csv")).body.trim().split("\r\n");
  expect(lines).toHaveLength(3);
  expect(lines.find((line) => line.startsWith("A17"))).toContain('"=""=1+1""",Reed,10,,No place');
  expect(lines.find((line) => line.includes("Pam"))).toMatch(
    /Waiting for a parent.*Pam's firm.*4 Pedal Lane,Bideford,EX39 2ZZ.*Example Mutual/,
  );
  const logged = { action: "school.placements_exported", actorId: staff.id };
  expect(await db().activity.count({ where: logged })).toBe(1);
});

test("the visit sheet has the address, phone and pin of each placement that is still to end", async () => {
  const { schoolId, tess } = await aSchool();
  await placed(schoolId, "Con", { state: "confirmed" });
  const nowhere = { ...termsFields(), ...workplace, days: [], town: "Paris", postcode: null };
  await placed(schoolId, "Far", { state: "confirmed", terms: nowhere });
  await placed(schoolId, "Pam");
  await placed(schoolId, "Ref", { state: "confirmed", days: -5 });

  const sheet = await tess.get("/placements/visits");
  expect(sheet.path).toBe("/school/visits");
  expect(sheet.texts(".visit-sheet h2")).toEqual([
    "Con Reed at Con's firm",
    "Far Reed at Far's firm",
  ]);
  expect(sheet.text).toMatch(/4 Pedal Lane, Bideford, EX39 2ZZ.*01632 960700/s);
  expect(sheet.$(".map-mark")).toHaveLength(1);
  expect(sheet.text).toContain("1 placement is not on the map");
});

test("staff are led from /placements to the board, unless somebody off their roll has named them", async () => {
  const { staff, schoolId, tess } = await aSchool();
  await placed(schoolId, "Pam", { teacherEmail: staff.email });
  expect((await tess.get("/placements")).path).toBe("/school");

  const samePupil = await createAccount({ firstName: "Otto", ageBand: "school" });
  await arrangePlacement("offered", { teacher: staff, samePupil });
  const list = await (await tess.get("/school")).follow("1 other placement names you");
  expect(firstNames(list)).toEqual(["Otto"]);
});
