import { moveClock } from "#tests/support/clock";
import { createAccount, createEmployer } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import {
  arrangePlacement,
  care,
  inDays,
  mailAbout,
  stateOf,
  termsFields,
} from "#tests/support/placements";
import { createStaff } from "#tests/support/schools";
import { expect, test } from "vitest";
import { decide } from "~/features/hiring/decide.server";
import { db } from "~/platform/db.server";
import { hashToken } from "~/platform/tokens.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);

test("a placement with no application, advert or public host goes from its offer to its reference", async () => {
  const host = await createEmployer({ review: "pending" });
  const pupil = await createAccount({ ageBand: "school" });
  const [parent, teacher] = [await createAccount(), await createStaff()];
  const { id } = await db().placement.create({
    data: { pupilId: pupil.id, companyId: host.company.id, teacherEmail: teacher.email },
  });
  const path = `/placements/${id}`;

  const form = await look(host, `${path}/terms`);
  expect((await form.submit(termsFields({ bring: "Text 07700 900999" }))).text).toContain(
    "Take out",
  );
  await form.submit(termsFields());
  await (await look(pupil, path)).submit({ parentEmail: parent.email });
  await (await look(parent, path)).submit(care);
  const agreed = await (await look(teacher, path)).submit({}, { button: "Agree to these details" });
  await agreed.submit({}, { button: "Yes, this is their address" });
  for (const person of [pupil, parent, teacher, host])
    expect(await mailAbout(person, /^Confirmed/)).toHaveLength(1);
  expect((await look(await createAccount(), path)).status).toBe(404);

  moveClock(`${inDays(15)}T12:00Z`);
  await (await look(host, path)).submit({ daysAttended: "5", reference: "Keen." });
  expect((await look(teacher, "/placements")).text).toContain("Placement completed");
  expect(await db().application.count()).toBe(0);
});

test.for(["offered", "confirmed"] as const)(
  "a company that turns a pupil down once it is %s can reopen the application and offer afresh",
  async (upTo) => {
    const { id, employer } = await arrangePlacement(upTo);
    const states = [];
    for (const status of ["unsuccessful", "reviewing", "offered"] as const) {
      await decide(employer, [id], { status }, new Date());
      states.push(await stateOf(id));
    }
    expect(states).toEqual([upTo === "offered" ? "ended" : "cancelled", "applied", "offered"]);
    expect(await db().agreement.count({ where: { lapsed: false } })).toBe(0);
  },
);

test("a teacher who has agreed keeps the placement when they confirm a new address", async () => {
  const { path, teacher } = await arrangePlacement("confirmed");
  const [token, email] = ["a-token", "moved@example.com"];
  await db().emailChange.create({
    data: {
      accountId: teacher.id,
      email,
      tokenHash: hashToken(token),
      expiresAt: new Date(Date.now() + 600_000),
    },
  });
  await (await look(teacher, `/account/confirm-email?token=${token}`)).submit({});
  expect((await look(teacher, path)).text).toContain("Placement confirmed");
  expect(await db().placement.count({ where: { teacherEmail: email } })).toBe(1);
});
