import { expect, onTestFinished, test } from "vitest";
import { cvFile } from "#tests/support/applying";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
  createMember,
  createStory,
} from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { sampleJpeg } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { askToSignIn } from "#tests/support/sign-in";
import { startSmtp } from "#tests/support/smtp";
import { storedKeys, tablesThatMention } from "#tests/support/traces";
import {
  writeToApplicant,
  writeToEmployer,
} from "~/features/applications/messages/messages.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { db } from "~/platform/db.server";

const person = { firstName: "Tamsin", lastName: "Quillfeather", email: "tq77@example.com" };
const traces = Object.values(person);
const deletePath = "/account/data/delete";

test("a pupil who has used the whole site leaves no trace in the database or storage", async () => {
  const erin = await createEmployer();
  await createMember(erin.company, "colleague", { mailFrequency: "daily" });
  const work = { companyId: erin.company.id, youngestAgeBand: "school" } as const;
  const [job, otherJob] = [await createJob(work), await createJob(work)];
  const account = await createAccount({ ...person, ageBand: "school" });
  const accountId = account.id;
  const tamsin = await signedIn(account);
  const guardianEmail = "guardian-of-tq@example.com";

  await askToSignIn(visitor(), person.email);
  const photo = new File([await sampleJpeg()], "Tamsin.jpg");
  await (await tamsin.get("/account")).submit({ displayName: "Tamsin Q", photo });
  await (await tamsin.get("/account/sign-in")).submit({ email: "tq78@example.com" });
  await db().cv.create({ data: { accountId, about: "Tamsin makes kites", phone: "07700900456" } });
  const application = { coverLetter: "I am Tamsin.", guardianEmail };
  await (
    await tamsin.get(`/job/${job.id}/apply`)
  ).submit({ ...application, attachCv: true, privacy: true });
  // Refused, so this CV is stored and attached to nothing.
  await (
    await tamsin.get(`/job/${otherJob.id}/apply`)
  ).submit(application, { tamper: { cv: await cvFile("Quillfeather 2.pdf") } });
  const { id } = await db().application.findFirstOrThrow();
  await writeToApplicant(erin, id, "Dear Tamsin, when are you free?", new Date());
  await writeToEmployer(account, id, "On Monday. From Tamsin", new Date());
  await db().note.create({ data: { applicationId: id, body: "Tamsin is keen" } });
  await db().applicationDraft.create({
    data: { applicantId: accountId, jobId: otherJob.id, values: application },
  });
  await db().savedJob.create({ data: { accountId, jobId: job.id } });
  await db().report.create({
    data: {
      ...{ subject: "job", subjectId: job.id, reason: "other", evidence: {} },
      ...{ reporterId: accountId, reporterEmail: person.email },
    },
  });
  await (
    await tamsin.get("/contact")
  ).submit({ name: "Tamsin Quillfeather", email: person.email, message: "Hello from Tamsin" });
  await tamsin.get("/account/data.zip");

  const everything = [...traces, guardianEmail, "tq78@", "7700900456"];
  expect(await tablesThatMention(...everything)).toEqual(
    expect.arrayContaining(["accounts", "applications", "cvs", "files", "outbox", "reports"]),
  );
  expect(await db().storedFile.count()).toBe(3);

  const home = await (await tamsin.get(deletePath)).submit({ understood: true });

  expect(home.text).toContain("Your account has been deleted.");
  expect(await tablesThatMention(...everything)).toEqual([]);
  expect(await storedKeys()).toEqual([]);
  expect(await db().storedFile.count()).toBe(0);
  expect(await db().monthlyTotal.findMany()).toMatchObject([{ status: "pending", count: 1 }]);
  expect((await tamsin.get("/account")).path).toMatch(/^\/login/);
});

test("a colleague leaves no trace, and what they did for the company stays", async () => {
  const { company } = await createEmployer();
  const colleague = await createMember(company, "colleague", person);
  const story = await createStory({ companyId: company.id, authorId: colleague.id });
  const { id } = await createApplication({ companyId: company.id, ageBand: "school" });
  await writeToApplicant(colleague, id, "Please call.\n\nFrom Tamsin", new Date());
  await db().note.create({ data: { applicationId: id, authorId: colleague.id, body: "Tamsin" } });
  await waitForMail("guardian@example.com", "A message");

  await deleteAccount((await createAdmin()).id, colleague.id);

  expect(await tablesThatMention(...traces)).toEqual([]);
  expect(await db().story.findMany()).toMatchObject([{ id: story.id, authorId: null }]);
  expect(await db().application.count()).toBe(1);
});

test("the copy in a report is the one thing that outlives its author", async () => {
  const { id } = await createAccount(person);
  await db().report.create({
    data: { subject: "message", subjectId: "gone", reason: "other", evidence: { author: person } },
  });
  await deleteAccount(id, id);
  expect(await tablesThatMention(...traces)).toEqual(["reports"]);
});

test("a teacher keeps the copies that are about other pupils", async () => {
  const erin = await createEmployer();
  const pupils = [await createAccount(person), await createAccount({ firstName: "Jago" })];
  for (const { id: applicantId } of pupils) {
    const fields = { applicantId, companyId: erin.company.id, ageBand: "school" } as const;
    await writeToApplicant(erin, (await createApplication(fields)).id, "Hello", new Date());
  }
  expect(await tablesThatMention("Jago has applied")).toEqual(["outbox"]);

  await deleteAccount(pupils[0]!.id, pupils[0]!.id);

  const copies = await mailTo("guardian@example.com");
  expect(copies.map(({ text }) => text)).toEqual([expect.stringContaining("Jago")]);
});

test.each([
  ["an owner", createEmployer, "Hand the company over"],
  ["the only admin", createAdmin, "Make somebody else an admin"],
])("%s is told what to do first, and cannot delete", async (_, create, advice) => {
  const someone = await signedIn(await create());
  expect((await someone.get("/account/data")).text).toContain(advice);
  expect((await someone.post(deletePath, { understood: "on" })).status).toBe(409);
  expect(await db().account.count()).toBe(1);
});

test("two admins who leave at once leave one behind", async () => {
  const admins = [await createAdmin(), await createAdmin()];
  await Promise.allSettled(admins.map(({ id }) => deleteAccount(id, id)));
  expect(await db().account.count()).toBe(1);
});

test("pressing delete three times at once deletes once, with no error page", async () => {
  const form = await (await signedIn(await createAccount())).get(deletePath);
  const answers = await Promise.all([1, 2, 3].map(() => form.submit({ understood: true })));
  expect(Math.max(...answers.map(({ status }) => status))).toBeLessThan(500);
  expect(await db().activity.count({ where: { action: "account.deleted" } })).toBe(1);
});

test("mail that is waiting for other people still goes", async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  changeSettings({ SMTP_URL: smtp.url });
  smtp.replies.DATA = "451 4.3.0 Try later";
  const will = await createAccount({ firstName: "Will", ageBand: "school" });
  const { guardianEmail } = await createApplication({ applicantId: will.id, ageBand: "school" });
  await sendMail({
    to: guardianEmail,
    kind: "guardian-copy",
    subject: "Copy: Amy",
    paragraphs: ["Amy will come."],
  });
  await sendMail({
    to: "safe@example.com",
    kind: "contact",
    subject: "Help",
    paragraphs: [],
    replyTo: will.email,
  });
  await deleteAccount(will.id, will.id);
  expect(await db().outboxMail.count({ where: { sentAt: null } })).toBe(2);
});

async function mailServerIsDown() {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  changeSettings({ SMTP_URL: smtp.url });
  smtp.replies.DATA = "451 4.3.0 Try later";
}

const waitingMail = () => db().outboxMail.findMany({ where: { sentAt: null } });

test("mail that carries a pupil's words, or is about them, goes with them", async () => {
  await mailServerIsDown();
  const { company } = await createEmployer();
  const job = await createJob({ companyId: company.id, youngestAgeBand: "school" });
  // Two pupils with one first name and one teacher.
  async function applyAndWrite(coverLetter) {
    const pupil = await signedIn(await createAccount({ firstName: "Will", ageBand: "school" }));
    const form = await pupil.get(`/job/${job.id}/apply`);
    await form.submit({ coverLetter, guardianEmail: "teacher@example.com", privacy: true });
    const { id } = await db().application.findFirstOrThrow({ where: { coverLetter } });
    await (await pupil.get(`/account/applications/${id}`)).submit({ body: coverLetter });
    return pupil;
  }
  await applyAndWrite("I make kites");
  const others = (await waitingMail()).map(({ id }) => id).sort();
  const will = await applyAndWrite("I make canoes");
  await (
    await will.get("/contact")
  ).submit({ name: "W", email: "w@example.com", message: "canoes" });
  expect(await waitingMail()).toHaveLength(others.length * 2 + 1);

  await (await will.get(deletePath)).submit({ understood: true });

  expect((await waitingMail()).map(({ id }) => id).sort()).toEqual(others);
  expect(await tablesThatMention("canoes")).toEqual([]);
});

test("a colleague's waiting message goes with them, though part of it was hidden", async () => {
  await mailServerIsDown();
  const { company } = await createEmployer();
  const colleague = await createMember(company, "colleague");
  const { id } = await createApplication({ companyId: company.id, ageBand: "school" });
  await writeToApplicant(colleague, id, "Text me on 07700 900999", new Date());
  expect(await waitingMail()).toHaveLength(2);
  await deleteAccount(colleague.id, colleague.id);
  expect(await waitingMail()).toEqual([]);
});
