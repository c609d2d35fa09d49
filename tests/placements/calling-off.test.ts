import { createAccount, createAdmin, createMember } from "#tests/support/factories";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, mailAbout, stateOf } from "#tests/support/placements";
import { expect, test } from "vitest";
import { blockCompany } from "~/features/hiring/withdraw.server";
import { restore, suspend } from "~/features/moderation/suspend.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);
const suspendNow = async (type, { id }, reason = null) =>
  suspend((await createAdmin()).id, type, id, reason, new Date());

test.for(["parent", "teacher"])(
  "when the %s declines, the employer hears why and can offer again",
  async (who) => {
    const arranged = await arrangePlacement("agreed");
    const { id, path, pupil, parent, employer } = arranged;
    await (await look(arranged[who], `${path}/cancel`)).submit({ reason: "dates" });
    expect(await mailAbout(employer, /^Cancelled/)).toEqual([
      expect.stringMatching(/dates or hours do not suit.*offer it again/),
    ]);
    expect(await mailAbout(pupil, /^Cancelled/)).toEqual([
      expect.stringContaining("look for another place"),
    ]);

    const page = await look(employer, path);
    expect(page.text).toContain("has called it off. The dates or hours do not suit.");
    await page.submit({}, { button: "Offer it again" });
    await (await look(pupil, path)).submit({ parentEmail: (await createAccount()).email });
    expect(await stateOf(id)).toBe("arranging");
    expect(
      await mailAbout(parent, /no longer named/),
      "they are not gone round in silence",
    ).toHaveLength(1);
  },
);

test("when the pupil calls it off, the employer is told why it cannot be offered again", async () => {
  const { path, pupil, employer } = await arrangePlacement("confirmed");
  await (await look(pupil, `${path}/cancel`)).submit({}, { button: "Yes, call it off" });
  expect((await look(employer, path)).text).toMatch(
    /applicant has called it off[^]*they can apply again/,
  );
});

test.for([
  ["the pupil blocks the company", ({ pupil, id }) => blockCompany(pupil, id, new Date())],
  ["the company is suspended", ({ employer }) => suspendNow("company", employer.company, "Checks")],
  ["the pupil is suspended", ({ pupil }) => suspendNow("account", pupil)],
])("when %s, the host and both adults are told what to do", async ([, end]) => {
  const arranged = await arrangePlacement("confirmed");
  await end(arranged);
  const told = await mailAbout(arranged.employer, /^Cancelled/);
  expect(told).toEqual([expect.stringContaining("do not expect them")]);
  expect(told.join()).not.toMatch(/block|suspend/i);
  for (const adult of [arranged.parent, arranged.teacher])
    expect(await mailAbout(adult, /^Cancelled/)).toEqual([
      expect.stringContaining("Find other work experience"),
    ]);
});

test("a company that is suspended without a reason is not warned", async () => {
  const { employer, parent } = await arrangePlacement("confirmed");
  await suspendNow("company", employer.company);
  expect(await mailAbout(employer, /^Cancelled/)).toEqual([]);
  expect(await mailAbout(parent, /^Cancelled/)).toHaveLength(1);
});

test("a placement is cancelled once nobody is left to host it", async () => {
  const { id, employer, pupil } = await arrangePlacement("confirmed");
  const colleague = await createMember(employer.company);
  await suspendNow("account", colleague);
  expect(await stateOf(id)).toBe("confirmed");
  await suspendNow("account", employer);
  expect(await mailAbout(pupil, /^Cancelled/)).toHaveLength(1);
});

test("when a parent is suspended, the others hear at once whose step is next", async () => {
  const { id, pupil, parent, teacher, employer } = await arrangePlacement("confirmed");
  await suspendNow("account", parent);
  for (const person of [pupil, teacher, employer])
    expect(await mailAbout(person, /^No longer confirmed/)).toEqual([
      expect.stringContaining("gives an address for a parent or carer"),
    ]);
  await restore((await createAdmin()).id, "account", parent.id);
  expect(await stateOf(id)).toBe("confirmed");
});
