import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
} from "#tests/support/factories";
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
  await (await sent.pip.get("/account")).submit({ ageBand: "adult" });
  await expectNoContacts(sent);

  const admin = await signedIn(await createAdmin());
  expect((await admin.get(`/admin/profiles/${sent.account.id}`)).text).toContain(
    "changed their age group from “School age” to “18 or over”",
  );
});

test("somebody who owns up to being at school after applying is protected from then on", async () => {
  const sent = await applied("adult");
  expect((await sent.erin.get(`/dashboard/applications/${sent.id}`)).text).toMatch(contacts);
  await (await sent.pip.get("/account")).submit({ ageBand: "school" });
  await expectNoContacts(sent);
});

test.for(["/account", "/auth/details"])("an admin cannot become a child at %s", async (path) => {
  const admin = await signedIn(await createAdmin());
  const answer = await (await admin.get(path)).submit({ ageBand: "young" });
  expect(answer.text).toContain("You must be 18 or over to be an admin.");
  expect((await db().account.findFirstOrThrow()).ageBand).toBe("adult");
});
