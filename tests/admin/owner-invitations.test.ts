import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAccount, createAdmin, createCompany } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { tablesThatMention } from "#tests/support/traces";
import { issueOwnerInvitation } from "~/features/claims/inviting/owner-invitation.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { findOwnRecords } from "~/features/privacy/own-records.server";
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

test("it works while sign-ups are closed, and only the newest link does", async () => {
  changeSettings({ SIGNUPS_ENABLED: "false" });
  const old = await invite();
  const link = await issueOwnerInvitation((await db().company.findFirst()).id, email, new Date());
  expect((await visitor().get(old)).status).toBe(404);
  expect((await (await visitor().get(link)).submit(answers)).path).toBe("/dashboard");
});

test("it is on the privacy page and in its person's download, and goes with their account", async () => {
  const { id } = await createAccount({ email, ageBand: "adult" });
  await invite({ name: "Example Gears" });
  expect((await visitor().get("/privacy")).text).toMatch(/to own a company's page.{0,12}14 days/);
  expect(await findOwnRecords(id)).toMatchObject({
    invitationsToOwn: [{ company: { name: "Example Gears" } }],
  });
  await deleteAccount(id, id);
  expect(await tablesThatMention(email)).toEqual([]);
});
