import { moveClock } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { findAPlacement, foundFields } from "#tests/support/family-placements";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, care, inDays, mailAbout, stateOf } from "#tests/support/placements";
import { createPupil, createStaff } from "#tests/support/schools";
import { expect, test } from "vitest";
import { countEvidence } from "~/features/encounters/evidence/count-evidence.server";
import { agree } from "~/features/placements/arranging/agree.server";
import { completeForSchool } from "~/features/placements/attending/reference.server";
import { removeFromStaff } from "~/features/placements/change-school.server";
import { recordPaperConsent } from "~/features/placements/family/paper-consent.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { findOwnRecords } from "~/features/privacy/own-records.server";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);

async function approvedOnPaper() {
  const lead = await createStaff();
  const colleague = await createStaff({ schoolId: lead.schoolId, lastName: "Quillfeather" });
  const found = await findAPlacement("declared", { staff: lead });
  const paper = { ...care, emergencyPhone: "07700900321", parentName: "Pat Paperson", revision: 1 };
  await recordPaperConsent(colleague, found.id, paper, new Date());
  await agree(colleague, found.id, 1, new Date());
  return { ...found, lead, colleague };
}

test("an approval and a paper consent stand when the colleague deletes their account", async () => {
  const { id, path, lead, colleague, host } = await approvedOnPaper();
  await deleteAccount(colleague.id, colleague.id);

  const page = await look(lead, path);
  expect(page.text).toMatch(/Pat Paperson, on paper[^]*A former member of staff/);
  expect(await stateOf(id)).toBe("confirmed");
  expect((await look(host, path)).text).toContain("Gran Zebedee");
  const kept = JSON.stringify(await db().agreement.findMany());
  for (const trace of [colleague.id, colleague.email, "Quillfeather"])
    expect(kept).not.toContain(trace);
});

test("a removed colleague's own data has nothing that a parent wrote on paper", async () => {
  const { lead, colleague } = await approvedOnPaper();
  await removeFromStaff(lead.id, lead.schoolId, colleague.id);
  expect(JSON.stringify(await findOwnRecords(colleague.id))).not.toMatch(
    /Zebedee|quinces|Paperson/,
  );
});

test("staff complete a placement whose host is silent, and the host can still write", async () => {
  const { id, path, staff, host, parent } = await findAPlacement("confirmed");
  const complete = (who) => completeForSchool(who, id, { daysAttended: 4 }, new Date());
  await expect(complete(staff)).rejects.toThrow("You cannot do that now");
  moveClock(`${inDays(16)}T09:00Z`);
  for (const other of [parent, host, await createStaff()])
    await expect(complete(other)).rejects.toThrow();

  const record = async (daysAttended: string) =>
    (await look(staff, path)).submit({ daysAttended }, { button: "Record the days" });
  expect((await record("9")).text).toContain("The placement lasted 5 days");
  expect((await record("4")).text).not.toContain("writes a reference");
  expect(await stateOf(id)).toBe("completed");
  expect(await countEvidence(staff.schoolId, new Date())).toMatchObject([{ workplaces: 1 }]);

  await (
    await look(host, path)
  ).submit({ daysAttended: "5", reference: "Keen." }, { button: "Send reference" });
  expect(await mailAbout(parent, /^A reference from/)).toHaveLength(1);
  expect(await db().encounter.findMany()).toMatchObject([{ minutes: 1500 }]);
  await expect(complete(staff)).rejects.toThrow("You cannot do that now");
});

test("staff, but not a parent, can say afterwards that it never happened", async () => {
  const { id, path, staff, parent } = await findAPlacement("confirmed");
  moveClock(`${inDays(16)}T09:00Z`);
  expect((await look(parent, path)).text).not.toContain("Cancel the placement");
  await (await look(staff, `${path}/cancel`)).submit({}, { button: "Yes, call it off" });
  expect(await stateOf(id)).toBe("cancelled");
});

test("a pupil cannot give their school address as a parent's or a host's", async () => {
  const [teacher, pupil] = [await createStaff(), await createAccount({ ageBand: "school" })];
  const email = "pip@school.example.com";
  await createPupil(teacher.schoolId, { account: pupil, email });
  for (const field of ["guardianEmail", "contactEmail"]) {
    const sent = await (
      await look(pupil, "/placements/new")
    ).submit(foundFields({ [field]: email }));
    expect(sent.text).toContain("has that as the pupil's own address");
  }
  expect(await db().placement.count()).toBe(0);

  const { path } = await arrangePlacement("agreed", { samePupil: pupil, teacher });
  const sent = await (await look(pupil, `${path}/adults`)).submit({ parentEmail: email });
  expect(sent.text).toContain("has that as the pupil's own address");
});
