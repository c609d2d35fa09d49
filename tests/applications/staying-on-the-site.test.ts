import { expect, test } from "vitest";
import { cvFile, openApplyForm } from "#tests/support/applying";
import { moveClockBy } from "#tests/support/clock";
import { createAccount, createApplication, createEmployer } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { pdfPages } from "#tests/support/pdf";
import { signedIn } from "#tests/support/person";
import { arrangePlacement, termsFields } from "#tests/support/placements";
import { samplePdf } from "#tests/support/sample-files";
import { saveCv } from "~/features/cv/own-cv.server";
import { storeBytes } from "~/features/files/store-upload.server";
import { completePlacement } from "~/features/placements/attending/reference.server";
import { loadPlacement } from "~/features/placements/load-placement.server";
import { findOwnRecords } from "~/features/privacy/own-records.server";
import { day } from "~/lib/dates";
import { db } from "~/platform/db.server";

const mum = "mum@example.com";
const complete = { coverLetter: "I like lathes.", guardianEmail: mum, privacy: true };
const forPupils = { youngestAgeBand: "school", questions: ["Where are you?"] };
const pupilsForm = (ageBand = "school") => openApplyForm({ job: forPupils, account: { ageBand } });
const storeCv = async ({ id }) =>
  storeBytes({ name: "mine.pdf", bytes: await samplePdf() }, "cv", id);

test("a pupil cannot send a file with an application, a draft or an enquiry, and keeps their letter", async () => {
  const { employer, sam, form } = await pupilsForm();
  const { slug } = await db().company.update({
    where: { id: employer.company.id },
    data: { openTo: ["placement"], enquiryAgeBand: "school" },
  });
  const enquiry = await sam.get(`/company/${slug}/enquire`);
  for (const [page, button] of [
    [form, "Submit Application"],
    [form, "Save for later"],
    [enquiry, "Send enquiry"],
  ]) {
    expect(page.$("input[type=file]")).toHaveLength(0);
    const answer = await page.submit(complete, { button, tamper: { cv: await cvFile() } });
    expect(answer.text).toContain("At school age you cannot send a file, because");
    expect(answer.value("coverLetter")).toBe(complete.coverLetter);
  }
  expect([await db().application.count(), await db().applicationDraft.count()]).toEqual([0, 0]);
});

test("nor can somebody who gives their age on the form itself", async () => {
  const { form } = await pupilsForm(null);
  const answer = await form.submit({ ...complete, ageBand: "school", cv: await cvFile() });
  expect(answer.text).toContain("At school age you cannot send a file");
  expect(await db().application.count()).toBe(0);
});

test("a file on an earlier draft is left behind, and the form says so", async () => {
  const { account, job, sam, form } = await pupilsForm();
  await db().applicationDraft.create({
    data: { applicantId: account.id, jobId: job.id, values: {}, cvId: (await storeCv(account)).id },
  });
  const again = await sam.get(form.path);
  expect(again.text).toContain("“mine.pdf” will not be sent");
  await again.submit(complete);
  expect(await db().application.findMany()).toMatchObject([{ cvId: null }]);
});

test("a file that a pupil has already sent is theirs to open, and not the company's", async () => {
  const { employer, account, job, sam } = await pupilsForm();
  const { id } = await createApplication({
    ...{ jobId: job.id, applicantId: account.id, ageBand: "school" },
    cvId: (await storeCv(account)).id,
  });
  const erin = await signedIn(employer);
  expect((await erin.get(`/applications/${id}/cv`)).status).toBe(404);
  expect((await erin.get(`/dashboard/applications/${id}`)).text).toContain("cannot open this CV");
  expect((await sam.get(`/applications/${id}/cv`)).status).toBe(200);
});

test("a pupil's handles, links, address and spelt-out number reach no page, file or CV", async () => {
  const { employer, account, sam, form } = await pupilsForm();
  await saveCv(account, {
    about: "I use Instagram for my art. My insta is pipmakes.",
    town: "EX39 2AA",
  });
  const landing = await form.submit({
    ...complete,
    coverLetter: "Ring 07700 then 900123, or see tiktok.com/@pipmakes",
    "answers[0]": "14 Orchard Close",
    attachCv: true,
  });
  expect(landing.texts(".callout li")).toEqual([
    "07700 then 900123",
    "tiktok.com/@pipmakes",
    "14 Orchard Close",
  ]);
  await landing.submit({ body: "Discord: pipmakes" });

  const { id } = await db().application.findFirstOrThrow();
  const erin = await signedIn(employer);
  const cv = (await pdfPages((await erin.get(`/applications/${id}/cv`)).bytes)).join();
  expect(cv).toContain("I use Instagram for my art. My insta is [hidden].");
  const pages = [
    await erin.get(`/dashboard/applications/${id}`),
    await erin.get("/dashboard/applications.csv"),
  ];
  expect(cv + pages.map(({ body }) => body).join()).not.toMatch(
    /pipmakes|900123|Orchard Close|EX39 2AA/,
  );
  expect((await sam.get("/account/cv")).texts(".callout li")).toEqual(["pipmakes", "EX39 2AA"]);
});

async function thread(ageBand = "school") {
  const employer = await createEmployer();
  await db().company.update({
    where: { id: employer.company.id },
    data: { phone: "01632960123", address: "12 Mill Street", postcode: "EX31 1DX" },
  });
  const account = await createAccount({ ageBand });
  const { id } = await createApplication({
    companyId: employer.company.id,
    applicantId: account.id,
    ageBand,
  });
  const [erin, pip] = [await signedIn(employer), await signedIn(account)];
  const paths = { theirs: `/dashboard/applications/${id}`, mine: `/account/applications/${id}` };
  return { employer, account, erin, pip, ...paths };
}

test("a company's own number reaches a pupil nowhere, and its writer is told why", async () => {
  const { account, erin, pip, theirs, mine } = await thread();
  const sent = await (await erin.get(theirs)).submit({ body: "Text me on 07700 900999" });
  expect(sent.text).toContain("They are school age, so all talk stays on this site");
  expect(sent.texts(".message .callout li")).toEqual(["07700 900999"]);
  expect((await waitForMail(account.email, "A message")).text).toContain("Text me on [hidden]");

  await (
    await erin.get(`${theirs}/interview`)
  ).submit({
    startsAt: "2037-07-01T14:30",
    place: "3 Quay Road, or ring 07700 900999",
    message: "My snap is erin900999",
  });
  await (
    await erin.get(`${theirs}/status?to=unsuccessful`)
  ).submit({ message: "Try erin900999@example.com" });
  await (await pip.get(`${mine}/guardian`)).submit({ guardianEmail: mum });

  expect((await waitForMail(account.email, "Interview")).text).toContain(
    "Where: 3 Quay Road, or ring [hidden]",
  );
  const mail = JSON.stringify(await db().outboxMail.findMany({ select: { content: true } }));
  expect(mail).toContain("LOCATION:3 Quay Road");
  const everything = [
    mail,
    (await pip.get(mine)).body,
    JSON.stringify(await findOwnRecords(account.id)),
  ];
  for (const text of everything) expect(text).not.toContain("900999");
});

test("the company's public details and the supervisor's phone pass both ways", async () => {
  const { employer, erin, pip, theirs, mine } = await thread();
  await db().declaration.create({
    data: {
      ...{ companyId: employer.company.id, insurer: "Taw", policyNumber: "1", risks: "Few" },
      ...{ insuredUntil: "2037-01-01", supervisor: "Jo, 07700 900555" },
    },
  });
  const body = "12 Mill Street, EX31 1DX, on 01632 960123 or 07700 900555";
  await (await erin.get(theirs)).submit({ body });
  await (await pip.get(mine)).submit({ body });
  for (const page of [await erin.get(theirs), await pip.get(mine)]) {
    expect(page.texts(".message")).toEqual([
      expect.stringContaining(body),
      expect.stringContaining(body),
    ]);
    expect(page.text).not.toContain("[hidden]");
  }
});

test("nothing is hidden from somebody who has finished Year 11", async () => {
  const { erin, pip, theirs, mine } = await thread("young");
  await (await erin.get(theirs)).submit({ body: "Text me on 07700 900999" });
  expect((await pip.get(mine)).text).toContain("Text me on 07700 900999");
});

test("a placement's details and its reference are sent back if they have another way to talk", async () => {
  const { id, path, employer } = await arrangePlacement("accepted");
  const form = await (await signedIn(employer)).get(`${path}/terms`);
  const workplace = { meetingPlace: "3 Quay Road, EX39 2AA", supervisor: "Jo, 07700 900555" };
  for (const name of ["meetingPlace", "work", "bring", "insurer", "risks", "supervisor"]) {
    const answer = await form.submit(termsFields({ ...workplace, [name]: "My snap is jo_99" }));
    expect(answer.text).toContain("Take out “jo_99”");
    expect(answer.value(name)).toBe("My snap is jo_99");
  }
  await form.submit(termsFields({ ...workplace, bring: "Lunch. If late, ring 07700 900555" }));
  expect((await loadPlacement(id, new Date())).terms).toMatchObject(workplace);

  const done = await arrangePlacement("confirmed");
  moveClockBy(15 * day);
  const reference = { daysAttended: 5, reference: "Keen. Text me on 07700 900999" };
  await expect(completePlacement(done.employer, done.id, reference, new Date())).rejects.toThrow(
    "Take out “07700 900999”",
  );
});
