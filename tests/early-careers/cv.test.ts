import { expect, test } from "vitest";
import { cvFile, letter, openApplyForm } from "#tests/support/applying";
import { createAccount, createEmployer } from "#tests/support/factories";
import { pdfPages } from "#tests/support/pdf";
import { signedIn } from "#tests/support/person";
import { filesOnDisk } from "#tests/support/stored-files";
import { findCv, saveCv } from "~/features/cv/own-cv.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { findOwnRecords } from "~/features/privacy/own-records.server";
import { db } from "~/platform/db.server";

const application = { coverLetter: letter, privacy: true, attachCv: true };

test("a character that cannot be printed is named, and nothing typed is lost", async () => {
  const sam = await signedIn(await createAccount());
  const answer = await (await sam.get("/account/cv/interests")).submit({ interests: "I ride 🐴" });
  expect(answer.status).toBe(400);
  expect(answer.text).toContain("we cannot print “🐴”");
  expect(answer.value("interests")).toBe("I ride 🐴");
});

test("a blank row is dropped, and a grade needs its subject", async () => {
  const account = await createAccount();
  const form = await (await signedIn(account)).get("/account/cv/school");
  expect((await form.submit({ "subjects[0].grade": "7" })).text).toContain("Enter the subject");
  await form.submit({ school: "Home educated" });
  expect(await findCv(account)).toMatchObject({ school: "Home educated", subjects: [] });
});

test("a step that is opened and saved again changes nothing, and one that is cleared is gone", async () => {
  const account = await createAccount();
  const sam = await signedIn(account);
  const answers = {
    skills: ["Soldering", "Teamwork"],
    subjects: [
      { subject: "Art", grade: "6", predicted: true },
      { subject: "Maths", grade: null, predicted: false },
    ],
  };
  await saveCv(account, { ...answers, interests: "Kites" });
  await (await sam.get("/account/cv/skills")).submit({ others: "Soldering" });
  await (await sam.get("/account/cv/school")).submit({ school: "" });
  await (await sam.get("/account/cv/interests")).submit({ interests: "" });
  expect(await findCv(account)).toMatchObject({ ...answers, interests: null });
  expect((await sam.get("/account/cv/constructor")).status).toBe(404);
});

test("ticking the box without a CV, or as well as a file, keeps the letter", async () => {
  const { account, sam, form } = await openApplyForm();
  const before = filesOnDisk();
  const without = await form.submit(application);
  expect(without.text).toContain("Your CV has nothing in it yet");
  expect(without.value("coverLetter")).toBe(letter);
  expect(filesOnDisk()).toEqual(before);
  expect((await sam.get("/account/cv.pdf")).path).toBe("/account/cv");

  await saveCv(account, { about: "I build canoes." });
  expect((await form.submit({ ...application, cv: await cvFile() })).text).toContain(
    "Send just one CV",
  );
  expect(await db().application.count()).toBe(0);
});

test("a form that is refused, or sent twice, leaves no spare copy of the CV", async () => {
  const { account, form } = await openApplyForm();
  await saveCv(account, { about: "I build canoes." });
  const changed = await form.submit({ ...application, asked: "other questions" }, { tamper: true });
  expect([changed.status, await db().storedFile.count()]).toEqual([409, 0]);

  await Promise.all([form.submit(application), form.submit(application)]);
  const { cvId } = await db().application.findFirstOrThrow();
  expect(await db().storedFile.findMany()).toMatchObject([{ id: cvId }]);
  await expect.poll(filesOnDisk).toHaveLength(1);
});

test("the employer keeps the CV as it was sent, after it is deleted", async () => {
  const { account, employer, sam, form } = await openApplyForm();
  await saveCv(account, { about: "I build canoes." });
  await form.submit(application);
  await (await sam.get("/account/cv/delete")).submit({}, { button: "Delete CV" });
  expect(await findCv(account)).toBeNull();

  const { id } = await db().application.findFirstOrThrow();
  const file = await (await signedIn(employer)).get(`/applications/${id}/cv`);
  expect(await pdfPages(file.bytes)).toEqual([
    `Sam Sample ${account.email} About me I build canoes.`,
  ]);
});

test("a CV and an enquiry are in somebody's data, and go when their account does", async () => {
  const { company } = await createEmployer({ openTo: ["visit"] });
  const account = await createAccount();
  await saveCv(account, { about: "I build canoes." });
  const form = await (await signedIn(account)).get(`/company/${company.slug}/enquire`);
  await form.submit(application);

  expect(await findOwnRecords(account.id)).toMatchObject({
    cv: { about: "I build canoes." },
    applications: [{ enquiryKind: "visit", cv: { name: "Sam Sample CV.pdf" } }],
  });
  await deleteAccount(account.id, account.id);
  expect(await db().cv.count()).toBe(0);
  expect(await db().application.count()).toBe(0);
  expect(await db().storedFile.count()).toBe(0);
});
