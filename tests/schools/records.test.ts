import { readdirSync, readFileSync } from "node:fs";
import { moveClock, moveClockBy } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, mailAbout } from "#tests/support/placements";
import { createGroup, createPupil, createStaff } from "#tests/support/schools";
import { expect, test } from "vitest";
import { takeOffRoll } from "~/features/placements/change-school.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { findOwnRecords } from "~/features/privacy/own-records.server";
import { schoolSections } from "~/features/privacy/school-records.server";
import { purgeSchools } from "~/features/privacy/unused-schools.server";
import { repeatChanges } from "~/features/restore/repeat-changes.server";
import { day } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);

async function schoolWithPupil() {
  const lead = await createStaff();
  const pupil = await createAccount({ firstName: "Una", ageBand: "school" });
  const row = await createPupil(lead.schoolId, { account: pupil, schoolRef: "A-77" });
  return { lead, pupil, row, schoolId: lead.schoolId };
}

async function sweepAfter(days: number) {
  moveClockBy(days * day);
  await purgeSchools(new Date());
  await finishBackgroundWork();
}

test("every table that points at schools is in a school's export", () => {
  const schema = readdirSync("prisma/schema")
    .map((name) => readFileSync(`prisma/schema/${name}`))
    .join("\n");
  const [, body] = /^model School \{([^]*?)^\}/m.exec(schema);
  const relations = Array.from(body.matchAll(/^ +(\w+) +\w+\[\]/gm), ([, name]) => name);
  expect(Object.keys(schoolSections).sort()).toEqual(relations.sort());
});

test("a school's export has its own roll and placements, but no link or parent's note, and is logged", async () => {
  const { lead, pupil, schoolId } = await schoolWithPupil();
  const { token } = await createGroup(schoolId);
  await createPupil((await createStaff()).schoolId, { lastName: "Elsewhere" });
  await arrangePlacement("confirmed", { teacher: lead, samePupil: pupil });

  const { json, body } = await look(lead, "/school/data.json");
  expect(json.pupils).toMatchObject([{ schoolRef: "A-77", placements: [{ state: "confirmed" }] }]);
  for (const secret of [token, "Elsewhere", "quinces"]) expect(body).not.toContain(secret);
  expect(
    await db().activity.count({ where: { action: "school.exported", actorId: lead.id } }),
  ).toBe(1);
});

test("a lead deletes all that their school holds, and its pupils are told", async () => {
  const [{ lead, pupil, schoolId }, other] = [await schoolWithPupil(), await schoolWithPupil()];
  await createGroup(schoolId);
  await (await look(lead, "/school/data/delete")).submit({ sure: true });
  expect(await db().pupil.findMany()).toMatchObject([
    { id: other.row.id, accountId: other.pupil.id },
  ]);
  expect([await db().school.count(), await db().group.count()]).toEqual([1, 0]);
  expect(await mailAbout(pupil, /no longer on this site/)).toHaveLength(1);
  expect(await db().activity.count({ where: { action: "school.deleted" } })).toBe(1);
});

test("a pupil's export has their row, and they are told that it outlives their account", async () => {
  const { lead, pupil } = await schoolWithPupil();
  expect(JSON.stringify(await findOwnRecords(pupil.id))).toMatch(/A-77.*Combe School/);
  expect(JSON.stringify(await findOwnRecords(lead.id))).not.toContain("Una");
  expect((await look(pupil, "/account/data/delete")).text).toContain(
    "Combe School, which keeps its own record",
  );
  await deleteAccount(pupil.id, pupil.id);
  expect(await db().pupil.findMany()).toMatchObject([
    { firstName: "Una", accountId: null, agreedAt: null },
  ]);
});

test("a group goes three months after its week, and a row a year after its pupil leaves", async () => {
  const { lead, row, schoolId } = await schoolWithPupil();
  const stays = await createPupil(schoolId);
  await createGroup(schoolId);
  await takeOffRoll(lead, [row.id], new Date());
  await sweepAfter(100);
  expect(await db().group.count()).toBe(1);
  await sweepAfter(260);
  expect([await db().group.count(), await db().pupil.count()]).toEqual([0, 2]);
  await sweepAfter(10);
  expect(await db().pupil.findMany()).toMatchObject([{ id: stays.id }]);
});

test("a school that nobody opens for two years is warned, and deleted unless somebody then does", async () => {
  const [unused, saved] = [await schoolWithPupil(), await schoolWithPupil()];
  const warnings = () => mailAbout(unused.lead, /Sign in to keep the records/);
  await sweepAfter(725);
  expect(await warnings()).toHaveLength(0);
  await sweepAfter(10);
  await sweepAfter(20);
  expect([(await warnings()).length, await db().school.count()]).toEqual([1, 2]);
  await look(saved.lead, "/school/staff");
  await sweepAfter(11);
  expect(await db().pupil.findMany()).toMatchObject([{ id: saved.row.id }]);
});

test("a restore repeats a school's deletion, a colleague's removal and a pupil's leaving", async () => {
  const [deleted, kept] = [await schoolWithPupil(), await schoolWithPupil()];
  const colleague = await createStaff({ schoolId: kept.schoolId });
  const log = async (action, entityId, more = {}) => {
    const createdAt = new Date(Date.now() + 1000);
    return (
      await db().activity.create({
        data: { action, entityType: "school", entityId, createdAt, ...more },
      })
    ).id;
  };
  const entryIds = [
    await log("school.deleted", deleted.schoolId),
    await log("school.colleague_removed", kept.schoolId, { metadata: { accountId: colleague.id } }),
    await log("school.pupil_left", kept.schoolId, { actorId: kept.pupil.id }),
  ];
  await repeatChanges.run({ entryIds });
  expect(await db().school.findMany({ include: { staff: true, pupils: true } })).toMatchObject([
    { staff: [{ accountId: kept.lead.id }], pupils: [{ id: kept.row.id, accountId: null }] },
  ]);
});

test("a row that nobody took off the roll goes a year after its Year 13", async () => {
  moveClock(new Date("2027-03-01"));
  await createPupil((await createStaff()).schoolId, { year: 13 });
  for (const [date, left] of [
    ["2028-08-30", 1],
    ["2028-09-02", 0],
  ]) {
    moveClock(new Date(date));
    await purgeSchools(new Date());
    expect(await db().pupil.count()).toBe(left);
  }
});
