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
  for (const used of [await second.submit(answers), await visitor().get(link)]) {
    expect([used.status, used.texts("h1")]).toEqual([404, ["This invitation is no longer open"]]);
    expect(used.text).toContain("sign in with the same email address");
    expect(used.text).not.toContain("Error 404");
  }
});

test("it expires", async () => {
  const link = await invite();
  moveClockBy(14 * day);
  expect((await visitor().get(link)).text).toContain("no longer open");
});

test.for([
  ["/invitation/gone", "ask whoever invited you"],
  ["/class/gone", "Ask your teacher"],
  ["/claims/confirm?token=gone", "can send a new one"],
])(
  "the dead link %s says what to do, whether it is opened or its form is sent",
  async ([path, advice]) => {
    const person = await signedIn(await createAccount());
    for (const { text } of [await person.get(path), await person.post(path, { adult: "on" })]) {
      expect(text).toContain(advice);
      expect(text).not.toMatch(/Error 404|not found/);
    }
  },
);

test.for(["member", "source"])(
  "Invite offers a %s page again once its invitation has expired",
  async (origin) => {
    await invite({ name: "Taw Forge", email, origin });
    const offers = async () => (await signedIn(await createAdmin())).get("/admin/companies/invite");
    moveClockBy(13 * day);
    expect((await offers()).text).toContain("Nobody is left to email");
    moveClockBy(2 * day);
    const page = await offers();
    expect(page.texts("tbody tr")).toEqual([expect.stringMatching(/Taw Forge.*now expired/)]);
    expect((await page.submit({}, { button: "Send 1 invitation" })).text).toContain(
      "Nobody is left to email",
    );
  },
);

test("two members with one address: the admin is warned, and the second link has a way on", async () => {
  await createCompany({ name: "Acme", email });
  const forge = await createCompany({ name: "Forge", email: email.toUpperCase() });
  const admin = await signedIn(await createAdmin());
  const offers = await admin.get("/admin/companies/invite");
  const sent = await offers.submit({}, { button: "Send 1 invitation" });
  for (const { text } of [offers, sent])
    expect(text).toMatch(/Invite Forge at another address.*is for Acme/);

  const { link } = await waitForMail(email, "Acme has a page");
  await (await visitor().get(link)).submit(answers);
  const dialog = await admin.get(`/admin/companies/${forge.id}/invite`);
  expect((await dialog.submit({ email })).text).toContain("That address is also for Acme");
  const second = await visitor().get((await waitForMail(email, "Forge has a page")).link);
  expect(second.text).toContain("already looks after Acme");
  expect((await second.follow("Ask us to invite another address")).path).toBe("/contact");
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
