import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { moveClock } from "#tests/support/clock";
import { createAccount, createAdmin } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, inDays } from "#tests/support/placements";
import { createPupil, createStaff } from "#tests/support/schools";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { countEvidence } from "~/features/encounters/evidence/count-evidence.server";
import { recordEncounter } from "~/features/encounters/record/record-encounter.server";
import { figuresBySchool } from "~/features/figures/by-school.server";
import { completePlacement } from "~/features/placements/attending/reference.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { exportSchool } from "~/features/privacy/school-records.server";
import { db } from "~/platform/db.server";

/** In March 2026, when Year 10 is the year whose Year 7 began in 2022. */
async function school() {
  moveClock("2026-03-10T12:00Z");
  const staff = await createStaff();
  const add = (firstName, year, tutorGroup, fields = {}) =>
    createPupil(staff.schoolId, { firstName, lastName: "Reed", year, tutorGroup, ...fields });
  const pupils = {
    ann: await add("Ann", 10, "A", { schoolRef: "0042" }),
    ben: await add("Ben", 10, "B"),
    cy: await add("Cy", 9, "A"),
  };
  return { staff, add, ...pupils, tess: await signedIn(staff) };
}

const talk = { kind: "talk", employer: "Anvil", heldOn: "2026-03-10", minutes: 60 };
const record = (staff, fields = {}) =>
  recordEncounter(staff, { ...talk, years: ["2022"], tutorGroups: [], ...fields }, new Date());
const evidence = (staff) => countEvidence(staff.schoolId, new Date());
const thisYear = async (staff) =>
  (await evidence(staff)).map((pupil) => `${pupil.firstName} ${pupil.thisYear}`);
const exported = async (person) =>
  parse((await person.get("/school/evidence.csv")).body, { bom: true, columns: true });

test("staff record a talk, mark an absence, correct it and delete it", async () => {
  const { staff, tess, ben, cy } = await school();
  const form = await tess.get("/school/encounters/new");
  const saved = await form.submit({ employer: "=Anvil", years: ["2022"] });
  expect(saved.text).toContain("2 pupils came, from Year 10");

  const list = await saved.submit({ pupils: [ben.id] });
  expect(list.texts("tbody tr").join()).toMatch(/Talk with =Anvil.*1 pupil/);
  expect(await thisYear(staff)).toEqual(["Ben 0", "Cy 0", "Ann 1"]);
  expect(await exported(tess)).toMatchObject([
    { "Pupil ID": '="0042"', "First name": "Ann", "Year group": "10", Employer: '="=Anvil"' },
  ]);
  expect(await db().activity.count({ where: { action: "school.evidence_exported" } })).toBe(1);

  const edit = await tess.get(`${saved.path}/edit`);
  const corrected = await edit.submit({ years: ["2022"], tutorGroups: ["2023/A"] });
  expect(corrected.text).toContain("2 pupils came, from Year 10; Year 9, A");
  await corrected.submit({ ticked: "came", pupils: [cy.id] });
  expect(await thisYear(staff)).toEqual(["Ann 0", "Ben 0", "Cy 1"]);

  await (await tess.get(`${saved.path}/delete`)).submit({}, { form: "#confirm" });
  expect([await db().encounter.count(), await db().attendance.count()]).toEqual([0, 0]);
});

test.for([
  [{ heldOn: "2026-03-11", years: ["2022"] }, "That day has not come yet"],
  [{}, "Tick the years or tutor groups that came"],
  [{ years: ["2022"], tutorGroups: ["2022/A"] }, "Untick one of them"],
  [{ years: ["2023"], heldOn: "2022-10-01" }, "had not started Year 7"],
])(
  "a record that makes no sense is refused, and keeps what was typed: %j",
  async ([fields, why]) => {
    const { tess } = await school();
    const form = await tess.get("/school/encounters/new");
    const answer = await form.submit({ employer: "Anvil", ...fields });
    expect([answer.status, answer.value("employer")]).toEqual([400, "Anvil"]);
    expect(answer.text).toContain(why);
    expect(await db().encounter.count()).toBe(0);
  },
);

test("a later roll and a new September do not change who came", async () => {
  const { staff, add, ann, ben } = await school();
  const id = await record(staff, { kind: "visit", years: [], tutorGroups: ["2022/A"] });
  await add("Dee", 10, "A");
  await db().pupil.update({ where: { id: ann.id }, data: { tutorGroup: "B", year7In: 2023 } });
  await db().pupil.update({ where: { id: ben.id }, data: { tutorGroup: "A" } });
  moveClock("2026-09-01T00:30+01:00");

  const tess = await signedIn(staff);
  const saved = await (await tess.get(`/school/encounters/${id}/edit`)).submit({ employer: "Ebb" });
  expect(saved.text).toContain("1 pupil came, from Year 10, A");
  expect(await exported(tess)).toMatchObject([
    { "First name": "Ann", "Year group": "10", "Tutor group": "A", Employer: "Ebb" },
  ]);
  expect((await evidence(staff)).at(-1)).toMatchObject({ id: ann.id, thisYear: 0, workplaces: 1 });
});

test("visits are days towards the guarantee only in Years 7 to 9, and talks never are", async () => {
  const { staff, tess } = await school();
  const years = ["2022", "2023"];
  await record(staff, { years, minutes: 300 });
  await record(staff, { years, kind: "visit", minutes: 150, heldOn: "2025-09-01" });
  await record(staff, { years, kind: "visit", minutes: 300, heldOn: "2025-08-31" });

  expect(await evidence(staff)).toMatchObject([
    { firstName: "Ann", thisYear: 2, workplaces: 2, early: 300, later: 0 },
    { firstName: "Ben" },
    { firstName: "Cy", thisYear: 2, workplaces: 2, early: 450, later: 0 },
  ]);
  const page = await tess.get("/school/evidence?year=9");
  expect(page.texts("#pupils tbody tr")).toEqual([expect.stringMatching(/Cy Reed.*1\.5 of 5/)]);
  const days = (await exported(tess)).map((row) => Number(row["Days towards the guarantee"]));
  expect(days).toEqual([0, 0, 1, 0, 0, 1, 0, 0.5, 1]);
});

test("another school sees and changes none of it", async () => {
  const { staff, ann } = await school();
  const id = await record(staff);
  const rival = await createStaff();
  await createPupil(rival.schoolId);
  const other = await signedIn(rival);

  const path = `/school/encounters/${id}`;
  for (const each of [path, `${path}/edit`, `/school/evidence/${ann.id}`])
    expect((await other.get(each)).status).toBe(404);
  expect((await other.post(`${path}/delete`, {})).status).toBe(404);
  expect(await exported(other)).toEqual([]);
  expect(await thisYear(rival)).toEqual(["Pip 0"]);
  expect(JSON.parse(await exportSchool(staff)).encounters).toMatchObject([{ id, came: 2 }]);
});

test("a completed placement counts by itself, and outlives the account and the host", async () => {
  const staff = await createStaff();
  const pupil = await createAccount({ ageBand: "school" });
  const row = await createPupil(staff.schoolId, { account: pupil, year: 10 });
  const { id, employer } = await arrangePlacement("confirmed", {
    samePupil: pupil,
    teacher: staff,
  });
  await db().placement.update({ where: { id }, data: { rollId: row.id } });
  expect(await evidence(staff)).toMatchObject([{ workplaces: 0 }]);

  moveClock(`${inDays(15)}T12:00Z`);
  await completePlacement(employer, id, { daysAttended: 5, reference: "Keen." }, new Date());
  await completePlacement(employer, id, { daysAttended: 4, reference: "Keen." }, new Date());
  await deleteAccount(pupil.id, pupil.id);
  await deleteCompany({ id: employer.id, companyId: employer.company.id }, new Date());

  expect(await db().application.count()).toBe(0);
  expect(await evidence(staff)).toMatchObject([{ workplaces: 1, later: 4 * 300 }]);
  const page = await (await signedIn(staff)).get(`/school/evidence/${row.id}`);
  expect(page.text).toContain(`Placement at ${employer.company.name}`);
});

test("the funder's totals by school come in fives, and stay when a leaver is deleted", async () => {
  const { staff, ann } = await school();
  const admin = await signedIn(await createAdmin());
  const report = async () => (await admin.get("/admin/figures/report.csv")).body;
  await record(staff);
  await record(staff);
  expect(await report()).not.toContain("Combe School");
  await record(staff);
  await db().pupil.delete({ where: { id: ann.id } });
  expect(await report()).toContain("By school,Combe School,Pupils at talks and visits,5\r");
});

test("a school's placements never come apart from the site's, which would give a few away", async () => {
  const { staff } = await school();
  const placements = (day, came) => ({
    ...{ ...talk, kind: "placement", schoolId: staff.schoolId, came },
    heldOn: new Date(day),
  });
  await db().encounter.createMany({
    data: [placements("2026-03-01", 4), placements("2026-03-02", 1)],
  });
  // One more was not the school's. Counted apart, the site would reach five a day before the school.
  const site = [
    { when: "2026-03-01", count: 5 },
    { when: "2026-03-02", count: 1 },
  ];
  expect(await figuresBySchool(site, { from: "2026-03-01", to: "2026-03-02" })).toEqual([
    { label: "Combe School", figures: [0, 5] },
  ]);
  expect(await figuresBySchool(site, { from: "2026-03-02", to: "2026-03-02" })).toEqual([]);
});

test("placements that families found count for the funder, in all and by school", async () => {
  const { staff } = await school();
  const found = { ...talk, kind: "placement", heldOn: new Date("2026-03-02"), direct: true };
  await db().encounter.createMany({
    data: Array(6).fill({ ...found, schoolId: staff.schoolId, came: 1 }),
  });
  const { body } = await (await signedIn(await createAdmin())).get("/admin/figures/report.csv");
  expect(body).toContain("In all,Placements completed,Total,5\r");
  expect(body).toContain("By school,Combe School,Placements completed,5\r");
});
