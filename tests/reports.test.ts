import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { expectToSee, openBrowser, phone } from "#tests/support/browser";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
  createMember,
  createStory,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { samplePng } from "#tests/support/sample-files";
import { changeSettings } from "#tests/support/settings";
import { recordActivity } from "~/features/activity/record-activity.server";
import { asEditor } from "~/features/companies/company";
import { storeBytes } from "~/features/files/store-upload.server";
import { deleteStory } from "~/features/stories/editing/delete-story.server";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { db } from "~/platform/db.server";

test("without JavaScript, a visitor reports a story, and an admin sees it after its author has left", async () => {
  changeSettings({ SAFEGUARDING_EMAIL: "safe@example.com" });
  const { company } = await createEmployer();
  const author = await createMember(company, "colleague", { firstName: "Vic" });
  const cover = await storeBytes(
    { name: "a.png", bytes: await samplePng(900, 90) },
    "cover",
    author.id,
  );
  const story = await createStory({
    ...{ companyId: company.id, authorId: author.id, coverId: cover.id },
    ...{ title: "Come alone", content: "Tell <b>nobody</b>." },
  });

  const page = await openBrowser(phone);
  await page.goto(`/news/${story.slug}`);
  await page.getByRole("link", { name: "Report this story" }).click();
  await expectToSee(page, /Childline[^]*CEOP/);
  expect(await page.content()).not.toContain(author.email);
  await page.getByLabel("Tell us more").fill("This worries me.");
  await page.getByRole("button", { name: "Send report" }).click();
  await expectToSee(page, "Choose what is wrong.");
  await page.getByLabel("It makes me feel unsafe").check();
  await page.getByRole("button", { name: "Send report" }).click();
  await expectToSee(page, "Report sent");
  const mail = await waitForMail("safe@example.com", "Safety report: Come alone");
  expect(mail.text).toContain("This worries me.");

  await deleteStory(asEditor(author), story.id, new Date());
  await deleteAccount(author.id, author.id);
  const admin = await openBrowser({ as: await createAdmin() });
  await admin.goto(mail.link);
  await expectToSee(
    admin,
    /Vic Sample \(account deleted\)[^]*Tell <b>nobody[^]*since been deleted/,
  );
  const picture = await admin.request.get((await admin.locator("main img").getAttribute("src"))!);
  expect(picture.headers()["content-type"]).toBe("image/webp");

  await admin.getByLabel("Passed to the police").check();
  await admin.getByRole("button", { name: "Close report" }).click();
  await expectToSee(admin, "No reports are waiting");
  await admin.getByRole("link", { name: "See all reports" }).click();
  await expectToSee(admin, /Come alone[^]*Passed to the police/);
  expect(await db().activity.count({ where: { action: "report.resolved" } })).toBe(1);
});

test("a company and a job are reported from their pages, with who last wrote in them", async () => {
  const { company, email: ownersEmail } = await createEmployer();
  const colleague = await createMember(company);
  const job = await createJob({ companyId: company.id });
  await recordActivity(colleague.id, "job.published", job.id);
  const admin = await signedIn(await createAdmin());

  for (const [subject, path, adminPath, shown] of [
    ["company", `/company/${company.slug}`, `/admin/companies/${company.id}`, ownersEmail],
    ["job", `/job/${job.id}`, `/admin/jobs/${job.id}`, colleague.email],
  ] as const) {
    const form = await (await visitor().get(path)).follow(`Report this ${subject}`);
    expect((await form.submit({ reason: "scam" })).path).toBe(path);

    const { id } = await db().report.findFirstOrThrow({ where: { subject } });
    const report = await admin.get(`/admin/reports/${id}`);
    expect(report.text).toContain(shown);
    expect(report.$(`a.button[href="${adminPath}"]`)).toHaveLength(1);
    await report.submit({ outcome: "none" });
    const second = await report.submit({ outcome: "removed", note: "Mine" });
    expect([second.status, second.value("note")]).toEqual([409, "Mine"]);
  }
});

test("each party can report the other's message, and nobody else can", async () => {
  const [employer, applicant] = [await createEmployer(), await createAccount()];
  const { id: applicationId } = await createApplication({
    companyId: employer.company.id,
    applicantId: applicant.id,
  });
  const sides = [
    { reader: applicant, author: employer, area: "account" },
    { reader: employer, author: applicant, area: "dashboard" },
  ];

  for (const { reader, author, area } of sides) {
    const { id, body } = await db().message.create({
      data: { applicationId, authorId: author.id, fromEmployer: author === employer, body: area },
    });
    const path = `/report/message/${id}`;
    for (const other of [author, await createAccount(), await createEmployer()]) {
      expect((await (await signedIn(other)).post(path, { reason: "abusive" })).status).toBe(404);
    }
    expect((await visitor().get(path)).path).toMatch(/^\/login/);
    await visitor().post(path, { reason: "abusive" });

    const thread = await (await signedIn(reader)).get(`/${area}/applications/${applicationId}`);
    expect(thread.$('.message a[href^="/report/"]')).toHaveLength(1);
    await (await thread.follow("Report this message")).submit({ reason: "abusive" });
    const reports = await db().report.findMany({ where: { subjectId: id } });
    expect(reports).toMatchObject([{ reporterId: reader.id }]);
    expect(reports[0]!.evidence).toMatchObject({
      content: expect.arrayContaining([{ label: "Message", text: body }]),
      people: expect.arrayContaining([expect.objectContaining({ email: author.email })]),
    });
  }
});

test("what is not public cannot be reported, and the text that was sent comes back", async () => {
  const draft = await createJob({ state: "draft" });
  const paths = [`job/${draft.id}`, `story/${(await createStory({ publishedAt: null })).id}`];
  for (const path of [...paths, "constructor/x", "job/%00"]) {
    expect((await visitor().get(`/report/${path}`)).status).toBeOneOf([400, 404]);
  }
  const late = await visitor().post(`/report/${paths[0]}`, { reason: "scam", details: "My words" });
  expect([late.status, late.body.includes("My words")]).toEqual([404, true]);
});

test("five copies of a report make one, and a flood is told where else to write", async () => {
  const form = await (
    await signedIn(await createAccount())
  ).get(`/report/job/${(await createJob()).id}`);
  await Promise.all([1, 2, 3, 4, 5].map(() => form.submit({ reason: "scam" })));
  expect([await db().report.count(), await db().outboxMail.count()]).toEqual([1, 1]);

  for (let number = 2; number <= 10; number++)
    await form.submit({ reason: "scam", details: number });
  const refused = await form.submit({ reason: "scam", details: "One more" });
  expect([refused.status, refused.value("details")]).toEqual([429, "One more"]);
  expect(refused.text).toContain("Childline");
  expect(await db().report.count()).toBe(10);
});

test("the report pages are accessible in both themes", async () => {
  const path = `/report/job/${(await createJob()).id}`;
  await visitor().post(path, { reason: "unsafe" });
  const { id } = await db().report.findFirstOrThrow();
  const page = await openBrowser({ as: await createAdmin(), javaScriptEnabled: true });

  for (const shown of [path, "/admin/reports", `/admin/reports/${id}`]) {
    await page.goto(shown);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      expect(await accessibilityProblems(page)).toEqual([]);
    }
  }
});

test("the safeguarding email leads an admin who is signed out to the report", async () => {
  changeSettings({ SAFEGUARDING_EMAIL: "safe@example.com" });
  const ada = await createAdmin();
  await visitor().post(`/report/job/${(await createJob()).id}`, { reason: "unsafe" });

  const browser = visitor();
  const login = await browser.get((await waitForMail("safe@example.com")).link);
  await login.submit({ email: ada.email });
  const arrived = await (await browser.get((await waitForMail(ada.email)).link)).submit({});
  expect(arrived.path).toBe(`/admin/reports/${(await db().report.findFirstOrThrow()).id}`);
});

test("a report shows its fellows and who closed it, and has no link to a deleted company", async () => {
  const { id: jobId, companyId } = await createJob();
  for (const reason of ["scam", "wrong"]) await visitor().post(`/report/job/${jobId}`, { reason });
  const { id } = await db().report.findFirstOrThrow({ where: { reason: "scam" } });
  const admin = await signedIn(await createAdmin());
  await (await admin.get(`/admin/reports/${id}`)).submit({ outcome: "none" });
  await (await admin.get(`/admin/companies/${companyId}/delete`)).submit();

  const report = await admin.get(`/admin/reports/${id}`);
  expect(report.text).toContain("Closed by Ada Sample on");
  expect(report.texts("tbody tr")).toEqual([expect.stringContaining("untrue or misleading")]);
  expect(report.$(`a[href$="${companyId}"]`)).toHaveLength(0);
});

test("two pupils on one network who tick the same box make two reports", async () => {
  const { id } = await createJob();
  for (const pupil of [visitor(), visitor()])
    await (await pupil.get(`/report/job/${id}`)).submit({ reason: "unsafe" });
  expect(await db().report.count()).toBe(2);
});

test.for([
  [
    "its company is suspended",
    () => db().company.updateMany({ data: { suspendedAt: new Date() } }),
    "learn a trade",
  ],
  ["it is deleted", () => db().job.deleteMany(), "deleted while this report was being written"],
])("a report of a job is kept and mailed although %s meanwhile", async ([, change, kept]) => {
  const { id, title } = await createJob();
  const form = await visitor().get(`/report/job/${id}`);
  await change();
  const refused = await form.submit({ details: "They asked for photos" });
  expect(refused.texts(".error-summary li")).toHaveLength(1);
  expect((await refused.submit({ reason: "unsafe" })).text).toContain("Report sent");
  expect((await waitForMail("contact@example.com", title)).text).toContain("They asked for photos");
  expect(JSON.stringify((await db().report.findFirst()).evidence)).toContain(kept);
});
