import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import {
  createAccount,
  createAdmin,
  createApplication,
  createCompany,
  createEmployer,
  createMember,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { confirmLink } from "#tests/support/sign-in";
import { asEditor } from "~/features/companies/company";
import { inviteColleague } from "~/features/companies/team/invite-colleague.server";
import { handOver, transferOwnership } from "~/features/companies/team/transfer-ownership.server";
import { day } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

async function invite(owner, email: string) {
  await inviteColleague(owner, email, new Date());
  await finishBackgroundWork();
  return (await waitForMail(email, "You are invited")).link;
}

const teamSize = (owner) => db().membership.count({ where: { companyId: owner.company.id } });

test("somebody new to the site goes from the email to the company's dashboard", async () => {
  const owner = await createEmployer();
  const link = await invite(owner, "kit@example.com");
  const kit = visitor();

  const login = await (await kit.get(link)).follow("Sign in to accept");
  expect(login.texts("main a")).not.toContain("Create an account");
  await login.submit({ email: "kit@example.com" });
  const details = await confirmLink(kit, "kit@example.com");
  const invitation = await details.submit({ firstName: "Kit", lastName: "Example" });
  expect((await invitation.submit({ adult: false })).status).toBe(400);
  const dashboard = await invitation.submit({ adult: true });

  expect([dashboard.path, await teamSize(owner)]).toEqual(["/dashboard", 2]);
  expect((await waitForMail(owner.email, "has joined")).text).toContain("Kit Example");
  const spent = await kit.get(link);
  expect(spent.status).toBe(404);
  expect((await spent.follow("Go to your dashboard")).text).toContain("Needs your attention");
});

test.each([
  ["somebody under 18", () => createAccount({ ageBand: "young" }), "aged 18 or over"],
  ["another company's owner", () => createEmployer(), "only one company's team"],
])("%s is told why they cannot join", async (_who, create, reason) => {
  const [owner, account] = [await createEmployer(), await create()];
  const link = await invite(owner, account.email);
  const person = await signedIn(account);

  expect((await person.get(link)).text).toContain(reason);
  expect((await person.post(link, { adult: "on" })).status).toBe(403);
  expect(await teamSize(owner)).toBe(1);
});

test("a forwarded invitation lets nobody else in", async () => {
  const owner = await createEmployer();
  const link = await invite(owner, "kit@example.com");
  const account = await createAccount();
  const other = await signedIn(account);

  expect((await other.get(link)).text).toContain("sent to another address");
  expect((await other.post(link, { adult: "on" })).status).toBe(404);
  expect([await teamSize(owner), await db().invitation.count()]).toEqual([1, 1]);
  expect(await db().account.count({ where: { id: account.id, accountType: "personal" } })).toBe(1);
});

test("an invitation ends when it is replaced, cancelled or a week old", async () => {
  const owner = await createEmployer();
  const status = async (link: string) => (await visitor().get(link)).status;
  const [first, second] = [
    await invite(owner, "a@example.com"),
    await invite(owner, "a@example.com"),
  ];
  expect([await status(first), await status(second)]).toEqual([404, 200]);

  const team = await (await signedIn(owner)).get("/dashboard/team");
  await team.submit({}, { button: "Cancel invitation: a@example.com" });
  expect(await status(second)).toBe(404);

  const third = await invite(owner, "b@example.com");
  moveClockBy(7 * day);
  expect(await status(third)).toBe(404);
});

test("an owner cannot invite their own team, nor more than twenty people in a day", async () => {
  const owner = await createEmployer();
  const send = (email: string) => inviteColleague(owner, email, new Date());
  await expect(send(owner.email)).rejects.toThrow("on your team already");
  for (let sent = 0; sent < 20; sent++) await send(`person.${sent}@example.com`);
  await expect(send("one.more@example.com")).rejects.toThrow("send the rest tomorrow");
});

test("removal takes effect at once, even on tomorrow's digest", async () => {
  const owner = await createEmployer();
  const colleague = await createMember(owner.company);
  const { id } = await createApplication({ companyId: owner.company.id });
  const path = `/dashboard/applications/${id}`;
  await db().digestItem.create({
    data: { accountId: colleague.id, aboutId: id, text: "New", path },
  });
  const kit = await signedIn(colleague);
  expect((await kit.get(path)).path).toBe(path);

  await (await signedIn(owner)).post(`/dashboard/team/${colleague.id}/remove`);

  expect((await kit.get(path)).text).toContain("You are no longer on the team of");
  expect(await db().digestItem.count()).toBe(0);
  await waitForMail(colleague.email, "no longer on the team");
});

test("the owner can neither leave nor be removed", async () => {
  const owner = await createEmployer();
  const erin = await signedIn(owner);
  expect((await erin.post("/dashboard/team/leave")).status).toBe(409);
  expect((await erin.post(`/dashboard/team/${owner.id}/remove`)).status).toBe(404);
  expect(await teamSize(owner)).toBe(1);
});

test("of two hand-overs at once one wins, and admins are told of it", async () => {
  changeSettings({ REVIEW_NEW_COMPANIES: "true" });
  const owner = await createEmployer();
  const heirs = [await createMember(owner.company), await createMember(owner.company)];
  await expect(handOver(asEditor(owner), (await createAccount()).id)).rejects.toThrow();

  const results = await Promise.allSettled(heirs.map(({ id }) => handOver(asEditor(owner), id)));

  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  expect((await db().company.findFirstOrThrow()).flag).toBe("Handed over to a new owner");
  await waitForMail(owner.email, "has a new owner");
});

test("an admin can give a company to any adult who has none", async () => {
  const editor = { id: (await createAdmin()).id, companyId: (await createCompany()).id };
  const [child, adult] = [await createAccount({ ageBand: "school" }), await createAccount()];

  await expect(transferOwnership(editor, child.id)).rejects.toThrow("18 or over");
  await transferOwnership(editor, adult.id);

  expect(await db().membership.findMany({ include: { account: true } })).toMatchObject([
    { role: "owner", account: { id: adult.id, accountType: "business" } },
  ]);
});
