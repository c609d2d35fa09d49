import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { pdfPages } from "#tests/support/pdf";
import { signedIn } from "#tests/support/person";
import { saveCv } from "~/features/cv/own-cv.server";
import { purgeApplications } from "~/features/hiring/delete-applications.server";
import { purgeExpired } from "~/features/privacy/purges.server";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";

const mum = "mum@example.com";
const letter = { coverLetter: "Ring 07700 900123", privacy: true };

const sayAge = async (person, ageBand, path = "/account") =>
  (await person.get(path)).submit({ ageBand });
const bandOf = async ({ id }) => (await db().account.findUniqueOrThrow({ where: { id } })).ageBand;

async function pupilWhoApplied() {
  const employer = await createEmployer();
  const { company } = employer;
  await db().company.update({
    where: { id: company.id },
    data: { openTo: ["placement", "visit"], enquiryAgeBand: "school" },
  });
  const work = { companyId: company.id, jobType: "Work experience", youngestAgeBand: "school" };
  const account = await createAccount({
    ageBand: "school",
    firstName: "Pip",
    email: "pip@example.com",
  });
  const pip = await signedIn(account);
  const applyPath = `/job/${(await createJob(work)).id}/apply`;
  await (
    await pip.get(applyPath)
  ).submit({ ...letter, guardianEmail: mum, teacherEmail: "sir@example.com" });
  const { id } = await db().application.findFirstOrThrow();
  const olderPath = `/job/${(await createJob({ companyId: company.id })).id}/apply`;
  return { employer, company, account, pip, id, applyPath, olderPath };
}

test.for(["/account", "/auth/details"])(
  "at %s, an age rises one step, once a year",
  async (path) => {
    const account = await createAccount({ ageBand: "school" });
    const pip = await signedIn(account);
    expect((await sayAge(pip, "adult", path)).text).toContain("only one age group at a time");
    await sayAge(pip, "young", path);
    expect((await sayAge(pip, "adult", path)).text).toContain("once a year, so not until");
    await sayAge(pip, "school", path);
    expect((await sayAge(pip, "young", path)).status).toBe(409);
    expect(await bandOf(account)).toBe("school");

    moveClockBy(367 * day);
    await sayAge(await signedIn(account), "young", path);
    expect(await bandOf(account)).toBe("young");
  },
);

test("a company account is no way to become an adult", async () => {
  const account = await createAccount({ ageBand: "school" });
  const joining = { _form: "joining", firstName: "Pip", lastName: "Lee" };
  expect((await (await signedIn(account)).post("/auth/details", joining)).status).toBe(403);
  expect(await bandOf(account)).toBe("school");
});

test("every adult is told once, even after a withdrawal, and the same job is still guarded", async () => {
  const { employer, account, pip, id, applyPath } = await pupilWhoApplied();
  await (await pip.get(`/account/applications/${id}/withdraw`)).submit({}, { form: "dialog form" });
  await sayAge(pip, "young");
  for (const adult of [mum, "sir@example.com"]) {
    const told = (await mailTo(adult)).filter(({ subject }) => subject.includes("age group"));
    expect(told.map(({ text }) => text)).toEqual([expect.stringContaining("Finished Year 11")]);
  }

  await saveCv(account, { about: "I make kites", phone: "07700900123" });
  const tamper = { phone: "07700 900123", atSchool: "" };
  const form = await pip.get(applyPath);
  expect((await form.submit(letter, { tamper })).status).toBe(400);
  await form.submit({ ...letter, guardianEmail: "dad@example.com", attachCv: true }, { tamper });

  const again = await db().application.findFirstOrThrow({ where: { status: "pending" } });
  expect(again).toMatchObject({ ageBand: "school", phone: null });
  await waitForMail("dad@example.com", "Copy: Pip's application");
  const erin = await signedIn(employer);
  const page = await erin.get(`/dashboard/applications/${again.id}`);
  const cv = await pdfPages((await erin.get(`/applications/${again.id}/cv`)).bytes);
  expect(cv.join()).toContain("I make kites");
  expect(page.body + cv.join()).not.toMatch(/900123|pip@example/);
});

test("that company's enquiries are guarded and its 16+ jobs are shut, but other companies' are open", async () => {
  const { company, pip, olderPath } = await pupilWhoApplied();
  await sayAge(pip, "young");

  expect((await pip.get(olderPath)).text).toContain("This company knows you as school age");
  expect((await pip.post(olderPath, { ...letter, privacy: "on" })).status).toBe(403);
  const enquiry = await pip.get(`/company/${company.slug}/enquire`);
  expect((await enquiry.submit(letter, { tamper: { kind: "visit", atSchool: "" } })).status).toBe(
    403,
  );
  await enquiry.submit({ ...letter, guardianEmail: mum });

  const elsewhere = await createJob({ companyId: (await createEmployer()).company.id });
  await (await pip.get(`/job/${elsewhere.id}/apply`)).submit(letter);
  const sent = await db().application.findMany({ orderBy: { appliedAt: "asc" } });
  expect(sent.map(({ ageBand }) => ageBand)).toEqual(["school", "school", "young"]);
});

test("the company still knows after the application is purged, until three years after the rise", async () => {
  const { account, olderPath } = await pupilWhoApplied();
  const formAfter = async (days) => {
    moveClockBy(days * day);
    await purgeExpired(new Date());
    return (await (await signedIn(account)).get(olderPath)).text;
  };
  moveClockBy(400 * day);
  await purgeApplications(new Date());
  expect(await db().application.count()).toBe(0);
  await sayAge(await signedIn(account), "young");

  expect(await formAfter(1090)).toContain("knows you as school age");
  expect(await formAfter(10)).toContain("Covering letter");
});

test("owning up to being at school cannot be undone by moving up again", async () => {
  const employer = await createEmployer();
  const account = await createAccount({ ageBand: "young" });
  const { id } = await createApplication({
    ...{ companyId: employer.company.id, applicantId: account.id },
    ...{ ageBand: "young", phone: "07700900123" },
  });
  const pip = await signedIn(account);
  await sayAge(pip, "school");
  const asked = await sayAge(pip, "young");

  const page = await (await signedIn(employer)).get(`/dashboard/applications/${id}`);
  expect(page.text).toContain("Messages are paused");
  expect(page.body).not.toContain("900123");
  await asked.submit({ guardianEmail: mum });
  await waitForMail(mum, "Copy:");
});

test("an admin corrects a mistake at once, and the adults are told", async () => {
  const { account, pip, olderPath } = await pupilWhoApplied();
  const admin = await signedIn(await createAdmin());
  const dialog = await (await admin.get(`/admin/profiles/${account.id}`)).follow("Correct age");
  expect((await dialog.submit({ ageBand: "adult" })).text).toContain("set the age group of");

  expect((await waitForMail(mum, "age group")).text).toContain("We have now changed");
  await (await pip.get(olderPath)).submit(letter);
  expect(await db().application.count({ where: { ageBand: "adult" } })).toBe(1);
});
