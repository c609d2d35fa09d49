// What one person is doing when another changes the thing that it depends on.
import { expect, test } from "vitest";
import { openApplyForm } from "#tests/support/applying";
import {
  createAccount,
  createAdmin,
  createApplication,
  createCompany,
  createJob,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { deleteCompany } from "~/features/company-deletion/delete-company.server";
import { appointOwner } from "~/features/claims/appoint-owner.server";
import { blockCompany } from "~/features/hiring/withdraw.server";
import { suspend } from "~/features/moderation/suspend.server";
import { db } from "~/platform/db.server";

function createClaim(claimant: { id: string }, company: { id: string }) {
  const data = { claimantId: claimant.id, companyId: company.id, email: "work@example.com" };
  return db().claim.create({ data });
}

test.for(["an open form", "a draft"])(
  "answers in %s are not filed under new questions",
  async (where) => {
    const { job, sam, form } = await openApplyForm({ job: { questions: ["Can you weld?"] } });
    const typed = { coverLetter: "Dear Erin", "answers[0]": "Yes", privacy: true };
    if (where === "a draft") await form.submit(typed, { button: "Save for later" });
    await db().job.update({ where: { id: job.id }, data: { questions: ["Can you drive?"] } });

    const shown = where === "a draft" ? await sam.get(`/job/${job.id}/apply`) : form;
    const refused = await shown.submit(typed);
    expect(refused.status).toBe(409);
    expect(refused.text).toContain("has changed its questions");
    expect(refused.value("coverLetter")).toBe("Dear Erin");

    await refused.submit({ "answers[0]": "No" });
    expect((await db().application.findFirstOrThrow()).answers).toEqual([
      { question: "Can you drive?", answer: "No" },
    ]);
  },
);

test("an applicant is told that a company is suspended, and keeps what they were writing", async () => {
  const account = await createAccount();
  const { id, companyId } = await createApplication({ applicantId: account.id });
  const sam = await signedIn(account);
  const before = await sam.get(`/account/applications/${id}`);
  await suspend((await createAdmin()).id, "company", companyId, null, new Date());

  const refused = await before.submit({ body: "See you on Monday" });
  expect(refused.status).toBe(409);
  expect(refused.value("body")).toBe("See you on Monday");

  const after = await sam.get(`/account/applications/${id}`);
  expect(after.text).toContain("is not on the site just now");
  expect(after.$("main textarea, main a[href^='/company/'], main a[href^='/job/']")).toHaveLength(
    0,
  );
});

test("blocking a company takes its news out of the next digest", async () => {
  const account = await createAccount({ mailFrequency: "daily" });
  const { id } = await createApplication({ applicantId: account.id });
  const line = { accountId: account.id, aboutId: id, text: "A message", path: "/account" };
  await db().digestItem.create({ data: line });
  await blockCompany(account, id, new Date());
  expect(await db().digestItem.count()).toBe(0);
});

test("deleting a company tells its claimants, and leaves no follow or saved job behind", async () => {
  const [company, sam] = [await createCompany(), await createAccount()];
  const { id: jobId } = await createJob({ companyId: company.id });
  await createClaim(sam, company);
  await db().savedJob.create({ data: { accountId: sam.id, jobId } });
  await db().alert.create({
    data: { accountId: sam.id, companyId: company.id, frequency: "daily", checkedAt: new Date() },
  });

  await deleteCompany({ id: (await createAdmin()).id, companyId: company.id }, new Date());
  expect((await waitForMail(sam.email)).text).toContain("taken off the site");
  const left = [db().claim.count(), db().alert.count(), db().savedJob.count()];
  expect(await Promise.all(left)).toEqual([0, 0, 0]);
});

test("an appointed owner's claims to other companies leave the queue", async () => {
  const [theirs, other, sam] = [
    await createCompany(),
    await createCompany(),
    await createAccount(),
  ];
  await createClaim(sam, theirs);
  await createClaim(sam, other);
  await appointOwner((await createAdmin()).id, theirs.id, sam.email, new Date());

  const claims = await db().claim.findMany();
  expect(Object.fromEntries(claims.map((claim) => [claim.companyId, claim.status]))).toEqual({
    [theirs.id]: "approved",
    [other.id]: "withdrawn",
  });
});

test("a claim that is sent signed out says why it failed", async () => {
  const { slug } = await createCompany();
  const answer = await visitor().post(`/company/${slug}/claim`, { email: "work@example.com" });
  expect(answer.text).toContain("You must be logged in to claim a company.");
});

test("a letter is shown back when its form has a mistake and its job has gone", async () => {
  const { job, form } = await openApplyForm();
  await db().job.delete({ where: { id: job.id } });
  expect((await form.submit({ coverLetter: "Dear Erin", privacy: false })).text).toContain(
    "Dear Erin",
  );
});
