import { createAccount, createAdmin } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { arrangePlacement, stateOf } from "#tests/support/placements";
import { createPupil, createSchool, createStaff } from "#tests/support/schools";
import { expect, test } from "vitest";
import { completeSignIn } from "~/features/sign-up/complete-sign-in.server";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);
const isStaff = async (account) => (await look(account, "/school/staff")).path === "/school/staff";
const listed = { urn: "100001", name: "Valley College", town: "Bideford" };

test("a teacher picks their school, an admin approves it once, and its lead lets the next one in", async () => {
  await db().listedSchool.create({ data: listed });
  const [first, rival, second] = [
    await createAccount(),
    await createAccount(),
    await createAccount(),
  ];
  const start = await (await look(first, "/for-schools")).follow("Open or add your school");
  expect((await start.submit({ choice: "Valley College, Bideford" })).text).toContain(
    "We are checking",
  );
  await (await look(rival, "/school/join")).submit({ choice: listed.urn });
  expect(await db().staffRequest.count(), "nobody has checked the first").toBe(0);
  expect(await isStaff(first)).toBe(false);

  const admin = await signedIn(await createAdmin());
  const approve = async ({ id: accountId, email }) => {
    const { schoolId: id } = await db().staffMember.findUniqueOrThrow({ where: { accountId } });
    return admin.post("/admin/schools?index", { _form: `approve:${id}`, id, email });
  };
  await approve(first);
  expect((await approve(rival)).text).toContain("That school is here already");
  expect([await isStaff(first), await isStaff(rival)]).toEqual([true, false]);

  await (
    await look(second, "/school/join")
  ).submit({ choice: "Valley College, Bideford (already here)" });
  expect(await isStaff(second)).toBe(false);
  const { link } = await waitForMail(first.email, "has asked to join");
  await (await look(first, link)).submit({}, { button: `Let in: ${second.email}` });
  expect(await isStaff(second)).toBe(true);
});

test("typing the name of a school that is here gives nothing of it, and a child cannot ask", async () => {
  await createStaff();
  const adult = await createAccount();
  const form = await look(adult, "/school/join");
  expect((await form.submit({ name: "" })).text).toContain("Choose your school, or type its name");
  await form.submit({ name: "Combe School" });
  expect([await db().school.count(), await isStaff(adult)]).toEqual([2, false]);

  const child = await signedIn(await createAccount({ ageBand: "young" }));
  expect((await child.post("/school/join", { _form: "ask", name: "Mine" })).status).toBe(403);
  await (
    await look(await createAdmin(), "/admin/schools")
  ).submit({}, { button: "Refuse: Combe School" });
  expect((await waitForMail(adult.email, "not approved")).text).toContain("could not confirm");
  expect(await db().school.count()).toBe(1);
});

test("the address that an admin names leads the school, and lands there on signing in", async () => {
  await db().listedSchool.create({ data: listed });
  const form = await look(await createAdmin(), "/admin/schools/new");
  await form.submit({ name: "valley college", leadEmail: "Lead@example.com" });
  expect(await db().school.findMany()).toMatchObject([listed]);
  const intent = { email: "lead@example.com", accountType: "personal", sharedComputer: false };
  expect((await completeSignIn(intent, "Test", new Date())).next).toBe(
    "/auth/details?returnTo=%2Fschool",
  );
  const lead = await db().account.update({
    where: { email: intent.email },
    data: { firstName: "Lee" },
  });
  expect((await completeSignIn(intent, "Test", new Date())).next).toBe("/school");
  expect((await look(lead, "/school/staff")).text).toContain("Invite a colleague");
});

test("only the adult who was invited can accept, and their account stays a personal one", async () => {
  const lead = await createStaff();
  const [invited, child] = [await createAccount(), await createAccount({ ageBand: "young" })];
  for (const { email } of [invited, child])
    await (await look(lead, "/school/staff")).submit({ email });
  const linkOf = async ({ email }) => (await waitForMail(email, "invited to join the staff")).link;
  const accept = async (account, link) =>
    (await signedIn(account)).post(link, { _form: "accept", adult: "on" });

  expect((await visitor().get(await linkOf(invited))).text).toContain("Join Combe School");
  expect((await accept(await createAccount(), await linkOf(invited))).status).toBe(404);
  expect((await accept(child, await linkOf(child))).status).toBe(403);
  expect((await accept(invited, await linkOf(invited))).path).toBe("/school");
  expect(await db().account.findUnique({ where: { id: invited.id } })).toMatchObject({
    accountType: "personal",
  });
  expect(await db().staffMember.count()).toBe(2);
});

test("a removed colleague loses the school and its placements at once, and the lead takes their place", async () => {
  const lead = await createStaff();
  const colleague = await createStaff({ schoolId: lead.schoolId });
  const pupil = await createAccount({ firstName: "Pip", ageBand: "school" });
  await createPupil(lead.schoolId, { account: pupil });
  const { id, path } = await arrangePlacement("confirmed", {
    teacher: colleague,
    samePupil: pupil,
  });
  const theirs = await signedIn(colleague);
  expect((await theirs.get(path)).status).toBe(200);

  await (
    await look(lead, `/school/staff/${colleague.id}/remove`)
  ).submit({}, { button: "Remove colleague" });
  expect((await theirs.get("/school/data.json")).path).toBe("/school/join");
  expect((await theirs.get(path)).status).toBe(404);
  expect((await theirs.get("/placements.csv")).body).not.toContain("Pip");
  expect((await look(lead, path)).status).toBe(200);
  expect(await stateOf(id)).toBe("confirmed");
  expect(await db().application.findUnique({ where: { id } })).toMatchObject({
    guardianEmail: lead.email,
  });
});

test("a lead must hand over before leaving, or deleting their account", async () => {
  const lead = await createStaff();
  const colleague = await createStaff({ schoolId: lead.schoolId });
  const leave = async () =>
    (await look(lead, "/school/staff/leave")).submit({}, { button: "Leave the staff" });
  expect((await leave()).status).toBe(409);
  expect((await look(lead, "/account/data")).text).toContain("This account leads a school");

  await (
    await look(lead, `/school/staff/${colleague.id}/hand-over`)
  ).submit({}, { button: "Make lead" });
  await leave();
  expect(await db().staffMember.findMany()).toMatchObject([
    { accountId: colleague.id, role: "lead" },
  ]);
});

test("access lapses with a new address, until an admin or the lead lets that one in", async () => {
  const lead = await createStaff({ schoolId: (await createSchool()).id, role: "lead" });
  const email = "home@example.com";
  await db().account.update({ where: { id: lead.id }, data: { email } });
  expect((await look(lead, "/school")).text).toContain("Your account has changed");
  await (await look(await createAdmin(), `/admin/schools/${lead.schoolId}`)).submit({ email });
  expect((await look(lead, "/school/staff")).text).toContain("Invite a colleague");
});
