import { moveClock } from "#tests/support/clock";
import { createEmployer } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, inDays, mailAbout } from "#tests/support/placements";
import { expect, test } from "vitest";
import { findCv, saveCv } from "~/features/cv/own-cv.server";
import { runPlacementSchedule } from "~/features/placements/remind.server";
import { formatDay } from "~/lib/dates";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);

async function onItsLastMorning(upTo = "confirmed") {
  const arranged = await arrangePlacement(upTo);
  moveClock(`${inDays(14)}T09:00Z`);
  return { ...arranged, page: await look(arranged.employer, arranged.path) };
}

test("a reference with a slip in it can be mended", async () => {
  const { page, pupil, path } = await onItsLastMorning();
  const sent = await page.submit({ daysAttended: "4", reference: "Pop was keen." });
  expect(sent.value("reference")).toBe("Pop was keen.");
  await sent.submit({ daysAttended: "5", reference: "Pip was keen." });
  expect((await look(pupil, path)).text).toMatch(/5 days completed\s*Pip was keen/);
  expect(await mailAbout(pupil, /^A corrected reference/)).toEqual([
    expect.stringContaining("Pip was keen."),
  ]);
});

test("days that include an absence are queried, once", async () => {
  const { page } = await onItsLastMorning();
  const absent = await page.submit({}, { button: "Did not arrive" });
  const queried = await absent.submit({ daysAttended: "5", reference: "Keen." });
  expect(queried.status).toBe(400);
  expect(queried.text).toContain(`did not arrive on ${formatDay(inDays(0))}, which leaves 4 days`);
  expect((await queried.submit({ daysAttended: "5" })).text).toContain("Placement completed");
});

test("the emergency contact stays for the last day, after the reference is sent", async () => {
  const { page, employer, path } = await onItsLastMorning();
  await page.submit({ daysAttended: "5", reference: "Keen." });
  await runPlacementSchedule(new Date());
  expect((await look(employer, path)).text).toMatch(/Gran Zebedee[^]*quinces/);

  moveClock(`${inDays(1)}T00:30Z`);
  expect((await look(employer, path)).body).not.toContain("quinces");
  await runPlacementSchedule(new Date());
  expect(await db().careNote.count()).toBe(0);
});

test("a placement that was edited on the CV is not added twice, and can be once it is taken off", async () => {
  const { page, pupil, path } = await onItsLastMorning();
  await page.submit({ daysAttended: "5", reference: "Keen." });
  const pip = await signedIn(pupil);
  const add = async () => (await pip.get(path)).submit({}, { button: "Add to my CV" });
  await add();
  await (
    await pip.get("/account/cv/experience")
  ).submit({
    "experience[0].role": "Boatbuilder",
    "experience[0].place": "The yard",
    "experience[0].dates": "Last winter",
    "experience[0].details": "I sanded.",
  });
  expect((await add()).text).toContain("It is already on your CV");
  expect((await findCv(pupil)).experience).toMatchObject([{ role: "Boatbuilder" }]);

  await saveCv(pupil, { experience: [] });
  expect((await add()).text).toContain("Added to your CV");
});

test("an absence cannot be reported on a placement that is not confirmed", async () => {
  const { page, employer, parent, path } = await onItsLastMorning("agreed");
  expect(page.text).not.toContain("Did not arrive");
  const answer = await (
    await signedIn(employer)
  ).post(path, { _form: "attendance", intent: "absent" });
  expect(answer.status).toBe(409);
  expect(await mailAbout(parent, /^Urgent/)).toEqual([]);
});

test("the teacher's list and spreadsheet show an absence, until it is taken back", async () => {
  const { page, teacher } = await onItsLastMorning();
  const absent = await page.submit({}, { button: "Did not arrive" });
  expect((await look(teacher, "/placements")).text).toContain("Did not arrive");
  const [headings, row] = (await look(teacher, "/placements.csv")).body.trim().split(/\r?\n/);
  expect(headings.split(",").at(-1)).toBe("Did not arrive on");
  expect(row.split(",").at(-1)).toContain(inDays(0));
  await absent.submit({}, { button: "They are here now" });
  expect((await look(teacher, "/placements")).text).not.toContain("Did not arrive");
});

test.for(["sends its reference", "says nothing"])(
  "a pupil can ask a firm again after a placement, when it %s",
  async (firm) => {
    const employer = await createEmployer({ openTo: ["placement"], enquiryAgeBand: "school" });
    const { pupil, parent, path } = await arrangePlacement("confirmed", {
      employer,
      byEnquiry: true,
    });
    const form = `/company/${employer.company.slug}/enquire`;
    expect((await look(pupil, form)).text).toContain("You have already sent this company");

    moveClock(`${inDays(15)}T12:00Z`);
    if (firm === "says nothing") await runPlacementSchedule(new Date());
    else await (await look(employer, path)).submit({ daysAttended: "5", reference: "Keen." });
    const again = { coverLetter: "May I come back?", guardianEmail: parent.email, privacy: true };
    expect(
      (await (await look(pupil, form)).submit({ ...again, kind: "placement" })).text,
    ).toContain("Enquiry sent");
    expect(await db().placement.count({ where: { state: "applied" } })).toBe(1);
  },
);

test("nobody is asked to agree to a change once the placement is over", async () => {
  const { employer, parent, path } = await arrangePlacement("confirmed");
  moveClock(`${inDays(15)}T12:00Z`);
  const refused = await (await look(employer, `${path}/terms`)).submit({ supervisor: "Sam" });
  expect([refused.status, refused.text]).toEqual([409, expect.stringContaining("is over")]);
  expect(await mailAbout(parent, /^Changed/)).toEqual([]);
});
