import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAccount, createAdmin, createCompany } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { inviteToClaim } from "~/features/claims/inviting/invite-to-claim.server";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";

const email = "boss@example.com";
const answers = { firstName: "Bo", lastName: "Ross", adult: true };

async function invite(fields = {}) {
  const company = await createCompany(fields);
  await inviteToClaim((await createAdmin()).id, company.id, email, new Date());
  return /\/welcome\/\S+/.exec((await waitForMail(email)).text)?.[0];
}
const owners = async () =>
  (await db().membership.findMany({ include: { account: true } })).map(
    ({ account }) => account.email,
  );

test("open, confirm and own: with one email, past a scanner, as that address alone, and once", async () => {
  const link = await invite();
  await visitor().get(link);
  const somebody = await signedIn(await createAccount());
  const [form, second] = [await somebody.get(link), await visitor().get(link)];
  expect((await form.submit({ ...answers, adult: false })).status).toBe(400);
  expect((await form.submit(answers)).path).toBe("/dashboard");
  expect([await owners(), (await mailTo(email)).length]).toEqual([[email], 1]);
  expect((await somebody.get("/account/sign-in")).text).toContain(email);
  expect((await second.submit(answers)).status).toBe(404);
});

test("it expires", async () => {
  const link = await invite();
  moveClockBy(14 * day);
  expect((await visitor().get(link)).text).toContain("no longer open");
});

test.for([
  [{ ageBand: "young" }, "18 or over"],
  [{ ageBand: "adult", isAdmin: true }, "Sign in first"],
  [{ ageBand: "adult", suspendedAt: new Date() }, "suspended"],
])("it does not sign in an account that is %j", async ([fields, reason]) => {
  await createAccount({ email, ...fields });
  const [link, person] = [await invite(), visitor()];
  expect((await person.post(link, { adult: "on" })).text).toContain(reason);
  expect([await owners(), person.cookies.has("session")]).toEqual([[], false]);
});

test("a page that a source made needs an ordinary claim", async () => {
  expect(await invite({ origin: "source" })).toBeUndefined();
  expect((await waitForMail(email)).text).toMatch(/\/company\/.*\/claim/);
});
