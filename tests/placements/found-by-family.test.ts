import { moveClock } from "#tests/support/clock";
import { createAccount, createAdmin, createEmployer } from "#tests/support/factories";
import { findAPlacement, foundFields, hostFields } from "#tests/support/family-placements";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { care, inDays, mailAbout, stateOf } from "#tests/support/placements";
import { createPupil, createStaff } from "#tests/support/schools";
import { changeSettings } from "#tests/support/settings";
import { expect, test } from "vitest";
import { agree } from "~/features/placements/arranging/agree.server";
import { db } from "~/platform/db.server";

const look = async (account, path: string) => (await signedIn(account)).get(path);
const paper = {
  parentName: "Hal Quince",
  emergencyName: "Gran",
  emergencyPhone: "07700 900321",
  isSigned: true,
};

async function pupilOnRoll(fields = {}) {
  const staff = await createStaff();
  const pupil = await createAccount({ firstName: "Pip", lastName: "Reed", ageBand: "school" });
  return { staff, pupil, row: await createPupil(staff.schoolId, { account: pupil, ...fields }) };
}

test("with sign-ups off, a pupil's own placement goes from their form to a page for its host", async () => {
  const { staff, pupil } = await pupilOnRoll();
  changeSettings({ SIGNUPS_ENABLED: "false", REVIEW_NEW_COMPANIES: "true" });
  const form = await look(pupil, "/placements/new");
  expect(form.text).toContain("you agree that staff at Combe School can see");
  const { path } = await form.submit(foundFields());
  expect((await look(pupil, "/account/applications")).text).toContain("Quince Joinery");

  const host = visitor();
  const { link, text } = await waitForMail("hal@example.com", "Can you confirm");
  expect(text.replace(/\s+/g, " ")).toContain("Pip Reed (Year 10, Combe School)");
  await visitor().get(link);
  const screen = await (await host.get(link)).submit({}, { button: "Continue" });
  expect(screen.path).toBe(`${path}/terms`);
  expect(screen.value("startsOn")).toBe(inDays(10));
  expect((await screen.submit(hostFields({ bring: "Text 07700 900999" }))).text).toContain(
    "Take out",
  );
  expect((await screen.submit(hostFields())).text).toContain("4 Mill Lane, Bideford, EX39 2AA");
  expect(await mailAbout({ email: "hal@example.com" }, /./)).toHaveLength(1);
  expect((await visitor().get(link)).path).toMatch(/^\/login/);

  const parent = visitor();
  const login = await parent.get((await waitForMail("pat@example.com", "Your turn")).link);
  await login.submit({ email: "pat@example.com" });
  const asked = await (
    await parent.get((await waitForMail("pat@example.com", "Sign in")).link)
  ).submit({});
  await asked.submit({ ...care, firstName: "Pat", lastName: "Marsh" });
  expect((await host.get(path)).body).not.toMatch(/Marsh|pat@example|Zebedee/);
  expect(await mailAbout(staff, /./)).toEqual([
    expect.stringContaining("Pat Marsh (pat@example.com)"),
  ]);

  const colleague = await createStaff({ schoolId: staff.schoolId });
  const approval = await look(colleague, path);
  expect(approval.text).toContain("Your roll does not have that address");
  expect((await approval.submit({}, { button: "Approve the placement" })).text).toContain(
    "Placement confirmed",
  );
  const confirmed = await host.get(path);
  expect(confirmed.text).toContain("Gran Zebedee");
  expect(confirmed.body).not.toContain(pupil.email);
  expect(await db().company.count()).toBe(0);

  moveClock(`${inDays(15)}T12:00Z`);
  const thanks = await (await host.get(path)).submit({ daysAttended: "5", reference: "Keen." });
  await (await look(pupil, path)).submit({ reflection: "How to cut a dovetail." });
  expect((await look(staff, path)).value("reflection")).toBe("How to cut a dovetail.");
  expect((await host.get(path)).body).not.toContain("dovetail");

  const register = await thanks.submit({ hostsAgain: "yes", wantsPage: "yes" });
  const sector = register.$("select[name=sector] option").last().attr("value");
  expect((await register.submit({ sector })).path).toBe("/dashboard");
  expect(await db().company.findFirst()).toMatchObject({
    name: "Quince Joinery",
    address: "4 Mill Lane",
    town: "Bideford",
    postcode: "EX39 2AA",
    phone: "01632960123",
    openTo: ["placement"],
    review: "pending",
  });
});

test("a pupil with no school is told what to do, and one whose address is on a roll joins by sending", async () => {
  const pupil = await createAccount({ ageBand: "school" });
  const page = await look(pupil, "/placements/new");
  expect(page.text).toContain("Ask yours for the school's link");
  expect((await (await signedIn(pupil)).post("/placements/new", foundFields())).status).toBe(403);

  const { schoolId } = await createStaff();
  const row = await createPupil(schoolId, { email: pupil.email, parentEmail: "home@example.com" });
  await (await look(pupil, "/placements/new")).submit(foundFields({ guardianEmail: "" }));
  expect(await db().placement.findFirst({ include: { roll: true } })).toMatchObject({
    parentEmail: "home@example.com",
    roll: { id: row.id, accountId: pupil.id, agreedAt: expect.any(Date) },
  });
});

test.for([
  ["the past", () => ({ startsOn: inDays(-1) }), "That day has passed"],
  ["dates the wrong way round", () => ({ endsOn: inDays(9) }), "cannot be before the first"],
  ["no parent", () => ({ guardianEmail: "" }), "address of a parent or carer"],
  ["themselves as the host", ({ pupil }) => ({ contactEmail: pupil.email }), "pupil's own address"],
  [
    "their teacher as the parent",
    ({ staff }) => ({ guardianEmail: staff.email }),
    "teacher's address",
  ],
])("a pupil who gives %s is told, and nothing is kept", async ([, change, message]) => {
  const people = await pupilOnRoll();
  const answer = await (
    await look(people.pupil, "/placements/new")
  ).submit(foundFields(change(people)));
  expect([answer.status, answer.value("companyName")]).toEqual([400, "Quince Joinery"]);
  expect(answer.text).toContain(message);
  expect([await db().placement.count(), await db().outboxMail.count()]).toEqual([0, 0]);
});

test("staff add one for a pupil with no account, once for the same days, and never for another school's", async () => {
  const staff = await createStaff();
  const row = await createPupil(staff.schoolId);
  const send = async () =>
    (await look(staff, `/placements/new?pupil=${row.id}`)).submit(foundFields());
  expect((await send()).text).toContain("Pip Reed at Quince Joinery");
  expect((await send()).text).toContain("There is already a placement at Quince Joinery");
  const other = await signedIn(await createStaff());
  expect((await other.get(`/placements/new?pupil=${row.id}`)).status).toBe(404);
  expect((await other.post("/placements/new", foundFields({ pupil: row.id }))).status).toBe(404);
});

test("a member with a like name is offered first, and answers from its dashboard", async () => {
  const member = await createEmployer({ name: "Quince Joinery Ltd" });
  const { pupil } = await pupilOnRoll();
  const offer = await (await look(pupil, "/placements/new")).submit(foundFields());
  expect(await db().placement.count()).toBe(0);
  const { path } = await offer.submit({ company: member.company.slug });

  const task = await (
    await look(member, "/dashboard")
  ).follow("Give the placement details for Pip");
  expect((await (await task.follow("Give the details")).submit(hostFields())).path).toBe(path);
  expect(await mailAbout({ email: "hal@example.com" }, /./)).toEqual([]);
  expect(await mailAbout({ email: "pat@example.com" }, /^Your turn/)).toHaveLength(1);
  expect(await db().application.count()).toBe(0);
});

test("a host finds its last answers filled in, and sees no other host's placement", async () => {
  const { host, staff } = await findAPlacement("declared");
  const [again, other] = [
    await findAPlacement("added", { host }),
    await findAPlacement("added", { staff }),
  ];
  const form = await look(host, `${again.path}/terms`);
  expect(["address", "insurer"].map((name) => form.value(name))).toEqual([
    "4 Mill Lane",
    "Example Mutual",
  ]);
  expect((await look(other.host, `${other.path}/terms`)).body).not.toContain("Example Mutual");
  expect((await look(host, other.path)).status).toBe(404);
  expect((await look(host, "/placements")).$("tbody tr")).toHaveLength(2);
});

test("a host's link signs nobody in once it is old, or to an account that holds more", async () => {
  const admin = await createAdmin();
  await findAPlacement("added", { host: admin });
  expect((await visitor().get((await waitForMail(admin.email)).link)).path).toMatch(/^\/login/);

  const { host } = await findAPlacement("added");
  const { link } = await waitForMail(host.email);
  expect((await visitor().get(link)).text).toContain("This signs you in");
  expect((await visitor().get(`${link}x`)).status).toBe(404);
  moveClock(`${inDays(15)}T12:00Z`);
  expect((await visitor().get(link)).path).toMatch(/^\/login/);
});

test("a parent who is also the host consents on paper, and the school still approves last", async () => {
  const host = await createAccount({ accountType: "business" });
  const { id, path, staff } = await findAPlacement("declared", { host, parent: host });
  expect(await mailAbout(staff, /^Your turn/)).toEqual([expect.stringContaining("on paper")]);
  expect(
    (await (await signedIn(host)).post(path, { _form: "consent", ...care, revision: "1" })).status,
  ).toBe(404);
  await expect(agree(staff, id, 1, new Date())).rejects.toThrow("approves last");

  const dialog = await (await look(staff, path)).follow("Record a consent given on paper");
  const recorded = await dialog.submit(paper);
  expect(recorded.text).toContain("Hal Quince (on paper)");
  expect(await stateOf(id)).toBe("arranging");
  await recorded.submit({}, { button: "Approve the placement" });
  expect(await stateOf(id)).toBe("confirmed");
});

test("the roll vouches for a parent whose address it has", async () => {
  const [staff, parent] = [await createStaff(), await createAccount()];
  const row = await createPupil(staff.schoolId, { parentEmail: parent.email });
  const { id, path } = await findAPlacement("consented", { staff, row, parent });
  expect((await look(staff, path)).text).not.toContain("Your roll does not have");
  await agree(staff, id, 1, new Date());
  expect(await stateOf(id)).toBe("confirmed");
});

test("a wrong address is mended: the new one is asked, and the old one loses the placement", async () => {
  const { id, path, staff, host, parent } = await findAPlacement("consented");
  const { link } = await waitForMail(host.email, "Can you confirm");
  await (await look(staff, `${path}/addresses`)).submit({ guardianEmail: "mum@example.com" });
  expect(await mailAbout({ email: "mum@example.com" }, /^Your turn/)).toHaveLength(1);
  await (await look(staff, `${path}/addresses`)).submit({ contactEmail: "right@example.com" });
  expect(await mailAbout({ email: "right@example.com" }, /^Can you confirm/)).toHaveLength(1);

  for (const old of [host, parent]) expect((await look(old, path)).status).toBe(404);
  expect((await visitor().get(link)).path).toMatch(/^\/login/);
  expect(await db().placement.findUnique({ where: { id } })).toMatchObject({ terms: null });
  expect([
    await db().agreement.count({ where: { lapsed: false } }),
    await db().careNote.count(),
  ]).toEqual([0, 0]);
});
