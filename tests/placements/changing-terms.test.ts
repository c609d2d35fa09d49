import { moveClock } from "#tests/support/clock";
import { createAdmin, createJob } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import {
  arrangePlacement,
  inDays,
  mailAbout,
  stateOf,
  termsFields,
} from "#tests/support/placements";
import fc from "fast-check";
import { expect, test } from "vitest";
import { suspend } from "~/features/moderation/suspend.server";
import { loadPlacement } from "~/features/placements/load-placement.server";
import { runPlacementSchedule } from "~/features/placements/remind.server";
import { shareADay } from "~/features/placements/terms";
import { addDaysTo, dayToDate } from "~/lib/dates";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);
const edit = async ({ employer, path }, changes) =>
  (await look(employer, `${path}/terms`)).submit(changes);
const press = async (account, path: string, button: string) =>
  (await look(account, path)).submit({}, { button });
const termsOf = async (id: string) => (await loadPlacement(id, new Date())).terms;

/** From here on, `inDays(3)` is its last day. */
async function onItsSecondDay() {
  const arranged = await arrangePlacement("confirmed");
  moveClock(`${inDays(11)}T12:00Z`);
  return arranged;
}

test.for([
  ["what to bring", { bring: "Lunch and a warm coat" }, "Lunch and a warm coat"],
  ["the policy's number", { policyNumber: "EL-2" }, "policy EL-2"],
])("a change of %s is announced, and nobody agrees again", async ([, changes, words]) => {
  const arranged = await arrangePlacement("confirmed");
  const saved = await edit(arranged, changes);
  expect(saved.text).toContain(words);
  expect(saved.text).toContain("quinces");
  expect(await stateOf(arranged.id)).toBe("confirmed");
  for (const person of [arranged.pupil, arranged.parent, arranged.teacher])
    expect(await mailAbout(person, /^Changed/)).toEqual([expect.stringContaining(words)]);
});

test.for([
  { endsOn: inDays(13) },
  { hoursTo: "17:00" },
  { meetingPlace: "The quay" },
  { work: "Sanding hulls" },
  { risks: "A furnace." },
  { insurer: "Another Mutual" },
  { supervisor: "Sol" },
])("%o needs agreeing again, and unconfirms it only before it has begun", async (changes) => {
  const [early, late] = [await arrangePlacement("confirmed"), await arrangePlacement("confirmed")];
  const agreed = await termsOf(late.id);
  await edit(early, changes);
  expect(await loadPlacement(early.id, new Date())).toMatchObject({
    state: "arranging",
    agreed: [],
    terms: changes,
  });

  moveClock(`${inDays(10)}T12:00Z`);
  expect((await edit(late, changes)).text).toContain("quinces");
  expect(await loadPlacement(late.id, new Date())).toMatchObject({
    state: "confirmed",
    terms: agreed,
    proposal: { terms: changes },
  });
});

test("a placement that is edited during its week keeps its emergency contact, and ends with a reference", async () => {
  const arranged = await onItsSecondDay();
  await edit(arranged, { bring: "Lunch and a warm coat", hoursTo: "17:00" });
  expect(await termsOf(arranged.id)).toMatchObject({
    bring: "Lunch and a warm coat",
    hoursTo: "15:30",
  });

  moveClock(`${inDays(4)}T12:00Z`);
  await runPlacementSchedule(new Date());
  const page = await look(arranged.employer, arranged.path);
  expect(page.text).toContain("Gran Zebedee");
  await page.submit({ daysAttended: "5", reference: "Keen." });
  expect(await stateOf(arranged.id)).toBe("completed");
});

test("new terms take the place of the agreed ones when the last person agrees", async () => {
  const arranged = await onItsSecondDay();
  const { id, path, pupil, parent, teacher, employer } = arranged;
  await edit(arranged, { supervisor: "Sol" });
  await press(pupil, path, "Agree to the changes");
  await edit(arranged, { supervisor: "Sam", endsOn: inDays(5) });
  for (const person of [parent, teacher]) await press(person, path, "Agree to the changes");
  await edit(arranged, { bring: "Boots" });
  expect((await termsOf(id)).supervisor, "the pupil agreed to other ones").toBe(
    "Erin, the foreman",
  );

  await press(pupil, path, "Agree to the changes");
  expect(await loadPlacement(id, new Date())).toMatchObject({
    state: "confirmed",
    proposal: null,
    terms: { supervisor: "Sam", bring: "Boots" },
  });
  expect(await db().placement.findUnique({ where: { id } })).toMatchObject({
    endsOn: dayToDate(inDays(5)),
  });
  expect(await db().agreement.findMany({ where: { lapsed: false } })).toMatchObject(
    Array(3).fill({ terms: { supervisor: "Sam" } }),
  );
  expect(await mailAbout(employer, /^New details agreed/)).toHaveLength(1);
});

test("a parent turns down a change, and the placement carries on as agreed", async () => {
  const arranged = await onItsSecondDay();
  await edit(arranged, { meetingPlace: "The quay" });
  const page = await press(arranged.parent, arranged.path, "Keep to what was agreed");
  expect(page.text).toContain("Placement confirmed");
  expect(page.text).not.toContain("The quay");
  expect(await mailAbout(arranged.employer, /^No change/)).toHaveLength(1);
});

test("a pupil cannot unconfirm a placement that has begun by naming other adults", async () => {
  const { id, path, pupil } = await onItsSecondDay();
  const answer = await (
    await look(pupil, `${path}/adults`)
  ).submit({ parentEmail: "other@example.com" });
  expect(answer.status).toBe(409);
  expect(await stateOf(id)).toBe("confirmed");
});

test("the host keeps the emergency contact if a teacher is suspended during the week", async () => {
  const { path, teacher, employer } = await onItsSecondDay();
  await suspend((await createAdmin()).id, "account", teacher.id, null, new Date());
  const { text } = await look(employer, path);
  expect(text).toContain("Not confirmed yet");
  expect(text).toContain("quinces");
});

test("each placement has its own supervisor and declaration", async () => {
  const first = await arrangePlacement("confirmed");
  const agreed = await termsOf(first.id);
  const second = await arrangePlacement("accepted", { employer: first.employer });
  await edit(
    second,
    termsFields({ supervisor: "Sol", risks: "A furnace.", insurer: "Another Mutual" }),
  );
  expect(await loadPlacement(first.id, new Date())).toMatchObject({
    state: "confirmed",
    terms: agreed,
  });
  expect(await mailAbout(first.parent, /^Changed/)).toEqual([]);

  await edit(first, { bring: "Boots" });
  expect(await termsOf(first.id), "its form starts with its own").toEqual({
    ...agreed,
    work: null,
    bring: "Boots",
  });
  const third = await arrangePlacement("offered", { employer: first.employer });
  expect((await look(first.employer, `${third.path}/terms`)).value("insurer")).toBe(
    "Another Mutual",
  );
});

test("the details cannot give a pupil a way to talk off the site", async () => {
  const arranged = await arrangePlacement("confirmed");
  const refused = await edit(arranged, { bring: "Text me on 07700 900999" });
  expect(refused.status).toBe(400);
  expect(refused.text).toContain("Take out “07700 900999”");
  const needed = {
    meetingPlace: "12 Mill Street, EX31 1DX",
    supervisor: "Sol, 07700 900111",
    bring: "Ring 07700 900111 if you are late",
  };
  await edit(arranged, needed);
  expect(await termsOf(arranged.id)).toMatchObject(needed);
});

const accept = async ({ pupil, path, parent }) =>
  (await look(pupil, path)).submit({ parentEmail: parent.email });

test("a second placement for the same days is refused, naming the first", async () => {
  const first = await arrangePlacement("confirmed");
  const second = await arrangePlacement("offered", { samePupil: first.pupil });
  await edit(second, termsFields({ startsOn: inDays(14), endsOn: inDays(18) }));
  const refused = await accept(second);
  expect(refused.status).toBe(409);
  expect(refused.text).toContain(
    `already accepted work experience at ${first.employer.company.name}`,
  );

  await edit(second, { startsOn: inDays(15) });
  expect((await accept(second)).status).toBe(200);
  const moved = await edit(second, { startsOn: inDays(12) });
  expect(moved.status).toBe(409);
  expect(moved.text).toContain("other work experience on some of those days");
  expect(moved.text).not.toContain(first.employer.company.name);
});

test("an advert's dates count until the company gives its own", async () => {
  const first = await arrangePlacement("confirmed");
  const { employer } = await arrangePlacement("offered");
  const job = await createJob({
    companyId: employer.company.id,
    jobType: "Work experience",
    startsOn: dayToDate(inDays(10)),
    endsOn: dayToDate(inDays(14)),
  });
  expect(
    (await accept(await arrangePlacement("offered", { samePupil: first.pupil, employer, job })))
      .status,
  ).toBe(409);
});

test("of acceptances and changes of dates that race for one week, one wins", async () => {
  const first = await arrangePlacement("offered");
  const another = (upTo) => arrangePlacement(upTo, { samePupil: first.pupil });
  const offers = [first, await another("offered")];
  const undated = [await another("accepted"), await another("accepted")];
  const sends = [];
  for (const offer of offers) {
    await edit(offer, termsFields());
    const page = await look(first.pupil, offer.path);
    sends.push(() => page.submit({ parentEmail: offer.parent.email }));
  }
  for (const { employer, path } of undated) {
    const page = await look(employer, `${path}/terms`);
    sends.push(() => page.submit(termsFields()));
  }
  const answers = await Promise.all(sends.map((send) => send()));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
});

test("two placements clash only on a day that both are on", () => {
  const term = { startsOn: "2027-03-01", endsOn: "2027-03-28" };
  const sunday = { startsOn: "2027-03-07", endsOn: "2027-03-07", days: [] };
  expect(shareADay({ ...term, days: ["Mon"] }, { ...term, days: ["Tue"] })).toBe(false);
  expect(shareADay({ ...term, days: ["Sun"] }, sunday)).toBe(true);
  expect(shareADay({ ...term, days: ["Sat"] }, sunday)).toBe(false);

  const dates = fc
    .tuple(fc.nat(30), fc.nat(20), fc.subarray(["Mon", "Wed", "Sun"]))
    .map(([from, length, days]) => ({
      startsOn: addDaysTo(term.startsOn, from),
      endsOn: addDaysTo(term.startsOn, from + length),
      days,
    }));
  fc.assert(
    fc.property(dates, dates, (a, b) => shareADay(a, b) === shareADay(b, a)),
    { seed: 1 },
  );
});
