import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn } from "#tests/support/person";
import { db } from "~/platform/db.server";

const contacts = /900123|pip@example|pip\.at\.home/;

async function applied(ageBand: "school" | "adult") {
  const employer = await createEmployer();
  const account = await createAccount({ ageBand, firstName: "Pip", email: "pip@example.com" });
  const { id } = await createApplication({
    companyId: employer.company.id,
    applicantId: account.id,
    ageBand,
    phone: "07700900123",
    coverLetter: "I like lathes. Ring me on 07700 900123.",
    answers: [{ question: "When are you free?", answer: "Ask at pip.at.home@example.org" }],
  });
  const [pip, erin] = [await signedIn(account), await signedIn(employer)];
  await (await pip.get(`/account/applications/${id}`)).submit({ body: "Text 07700900123 today" });
  return { id, account, pip, erin };
}

async function expectNoContacts({ id, erin }) {
  const page = await erin.get(`/dashboard/applications/${id}`);
  expect(page.text).toContain("Ring me on [hidden].");
  expect(page.text).toContain("Text [hidden] today");
  expect(page.body).not.toMatch(contacts);

  const csv = (await erin.get("/dashboard/applications.csv")).body;
  expect(csv).toContain("Ask at [hidden]");
  expect(csv).not.toMatch(contacts);

  expect((await erin.get("/dashboard/applications?q=Pip")).text).toContain("School age");
  for (const guess of ["900123", "pip@example"]) {
    expect((await erin.get(`/dashboard/applications?q=${guess}`)).text).toContain(
      "Nothing matches",
    );
  }
  expect(
    (await erin.get(`/dashboard/applications/${id}/interview`)).texts("dialog").join(),
  ).toContain("School age");
}

test("a company never sees a pupil's number or address, wherever they typed it", async () => {
  const sent = await applied("school");
  await expectNoContacts(sent);
  expect((await sent.pip.get(`/account/applications/${sent.id}`)).text).toContain("07700 900123");
});

test("moving up an age band uncovers nothing, and admins can see the move", async () => {
  const sent = await applied("school");
  await (await sent.pip.get("/account")).submit({ ageBand: "young" });
  await expectNoContacts(sent);

  const admin = await signedIn(await createAdmin());
  expect((await admin.get(`/admin/profiles/${sent.account.id}`)).text).toContain(
    "changed their age group from “School age” to “Under 18”",
  );
});

test("somebody who owns up to being at school after applying is protected from then on", async () => {
  const sent = await applied("adult");
  expect((await sent.erin.get(`/dashboard/applications/${sent.id}`)).text).toMatch(contacts);
  await (await sent.pip.get("/account")).submit({ ageBand: "school" });
  await expectNoContacts(sent);
});

test("after that, neither side can write until a parent or teacher is named", async () => {
  const { id, pip, erin } = await applied("adult");
  const theirs = `/dashboard/applications/${id}`;
  const invitation = { startsAt: "2037-07-01T14:30", place: "The yard" };
  await (await erin.get(`${theirs}/interview`)).submit(invitation);
  const stale = [await pip.get(`/account/applications/${id}`), await erin.get(theirs)];

  const asked = await (await pip.get("/account")).submit({ ageBand: "school" });
  expect(asked.text).toContain("Add a parent or teacher");
  expect((await erin.get(theirs)).text).toContain("Messages are paused");
  for (const page of stale) expect((await page.submit({ body: "Psst" })).status).toBe(409);
  expect((await (await erin.get(`${theirs}/interview`)).submit(invitation)).status).toBe(409);
  const change = await erin.get(`${theirs}/status?to=shortlisted`);
  expect((await change.submit({ message: "Psst", interview: "stands" })).status).toBe(409);
  expect(await db().message.count()).toBe(2);
  expect(
    (await change.submit({ message: change.value("message"), interview: "stands" })).status,
  ).toBe(200);

  expect((await asked.submit({ guardianEmail: "Pip@example.com" })).status).toBe(400);
  const named = await asked.submit({ guardianEmail: "mum@example.com" });
  expect(named.text).not.toContain("Add a parent or teacher");
  expect((await waitForMail("mum@example.com", "Copy: Pip's application")).text).toMatch(
    /Text 07700900123 today[^]*Interview on 1 Jul 2037, 2:30 PM, at The yard/,
  );

  await (await erin.get(theirs)).submit({ body: "Bring boots." });
  expect((await waitForMail("mum@example.com", "A message")).text).toContain("Bring boots.");
  await (await pip.get("/account")).submit({ ageBand: "young" });
  await expectNoContacts({ id, erin });
});

test("naming an adult leaves alone an application that has one, or has ended", async () => {
  const { account, pip } = await applied("adult");
  const applicantId = account.id;
  const guarded = await createApplication({ applicantId, ageBand: "school" });
  const ended = await createApplication({ applicantId, status: "withdrawn" });
  const asked = await (await pip.get("/account")).submit({ ageBand: "school" });
  await asked.submit({ guardianEmail: "mum@example.com" });

  expect(await mailTo("mum@example.com")).toHaveLength(1);
  for (const before of [guarded, ended]) {
    expect(await db().application.findUnique({ where: { id: before.id } })).toEqual(before);
  }
});

test("an admin cannot become a child by applying for a job", async () => {
  const admin = await signedIn(await createAdmin({ ageBand: null }));
  const { company } = await createEmployer();
  const form = await admin.get(`/job/${(await createJob({ companyId: company.id })).id}/apply`);
  const answer = await form.submit({ ageBand: "young", coverLetter: "Hello", privacy: true });
  expect(answer.text).toContain("You must be 18 or over to be an admin.");
});

test.for(["/account", "/auth/details"])("an admin cannot become a child at %s", async (path) => {
  const admin = await signedIn(await createAdmin());
  const answer = await (await admin.get(path)).submit({ ageBand: "young" });
  expect(answer.text).toContain("You must be 18 or over to be an admin.");
  expect((await db().account.findFirstOrThrow()).ageBand).toBe("adult");
});

test("an old tab does not undo an age correction", async () => {
  const account = await createAccount({ ageBand: "young" });
  const pip = await signedIn(account);
  const [first, second] = [await pip.get("/account"), await pip.get("/account")];
  await first.submit({ ageBand: "school" });
  await second.submit({ displayName: "Pips" });
  expect(await db().account.findUnique({ where: { id: account.id } })).toMatchObject({
    ageBand: "school",
    displayName: "Pips",
  });
});

test("the inbox's search cannot spell out a number that is hidden in a name", async () => {
  const employer = await createEmployer();
  for (const name of [
    { lastName: "Lee 07700900456" },
    { lastName: "Wren", displayName: "07700900456" },
  ]) {
    const { id } = await createAccount({ ageBand: "school", ...name });
    await createApplication({ companyId: employer.company.id, applicantId: id, ageBand: "school" });
  }
  const erin = await signedIn(employer);
  const found = async (q) =>
    (await erin.get(`/dashboard/applications?q=${q}`)).texts("tbody tr").length;
  expect([await found("0770090"), await found("wren")]).toEqual([0, 1]);
});
