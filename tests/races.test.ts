import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
} from "#tests/support/factories";
import { mailTo } from "#tests/support/mailbox";
import { signedIn } from "#tests/support/person";
import { db } from "~/platform/db.server";

// Requests that arrive at once. They overlap only on a PostgreSQL server.

const rounds = process.env.TEST_DATABASE_URL ? 6 : 1;
const application = { coverLetter: "Hello", privacy: "on" };
const later = (round: number) => sleep(round * 4);

test("no application or enquiry outlives its company, and each sender is told", async () => {
  for (let round = 0; round < rounds; round++) {
    const employer = await createEmployer({ openTo: ["visit"] });
    const { id: companyId, slug } = employer.company;
    const job = await createJob({ companyId });
    const accounts = await Promise.all([1, 2, 3, 4].map(() => createAccount()));
    const [erin, ...people] = await Promise.all([employer, ...accounts].map(signedIn));

    const [, ...answers] = await Promise.all([
      later(round).then(() => erin.post("/dashboard/profile/delete", { understood: "on" })),
      ...people.map((person, index) =>
        person.post(index % 2 ? `/job/${job.id}/apply` : `/company/${slug}/enquire`, {
          ...application,
          kind: "visit",
        }),
      ),
    ]);
    expect(await db().application.count()).toBe(0);
    for (const [index, { status, text }] of answers.entries()) {
      const mail = await mailTo(accounts[index].email);
      expect(status === 404 ? text : mail[0].subject).toMatch(/nothing was saved|has been closed/);
    }
  }
});

const pairs = {
  "deleting an account twice": ({ ada, bea, account }) =>
    [ada, bea].map((admin) => () => admin.post(`/admin/profiles/${account.id}/delete`)),
  "deleting an account while it deletes itself": ({ ada, sam, account }) => [
    () => ada.post(`/admin/profiles/${account.id}/delete`),
    () => sam.post("/account/data/delete", { understood: "on" }),
  ],
  "deleting an account and writing to it": ({ ada, erin, account, id }) => [
    () => ada.post(`/admin/profiles/${account.id}/delete`),
    () => erin.post(`/dashboard/applications/${id}`, { _form: "message", body: "Hello" }),
  ],
  "deleting a job and applying to it": ({ ada, sam, job }) => [
    () => ada.post(`/admin/jobs/${job.id}/delete`),
    () => sam.post(`/job/${job.id}/apply`, application),
  ],
};

test.for(Object.entries(pairs))("%s: one wins, and the other is told why", async ([, pair]) => {
  const [ada, bea] = [await signedIn(await createAdmin()), await signedIn(await createAdmin())];
  const employer = await createEmployer();
  const [companyId, erin] = [employer.company.id, await signedIn(employer)];
  for (let round = 0; round < rounds; round++) {
    const [account, job] = [await createAccount(), await createJob({ companyId })];
    const { id } = await createApplication({ companyId, applicantId: account.id });
    const [first, second] = pair({
      ada,
      bea,
      erin,
      sam: await signedIn(account),
      account,
      job,
      id,
    });
    const answers = await Promise.all([first(), later(round).then(second)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([
      200,
      expect.toBeOneOf([200, 403, 404]),
    ]);
    expect(await db().application.count({ where: { jobId: job.id } })).toBe(0);
  }
});

test("of two admins who suspend each other at once, only one does, though a third remains", async () => {
  await createAdmin();
  const admins = [await createAdmin(), await createAdmin()];
  const people = await Promise.all(admins.map(signedIn));
  const answers = await Promise.all(
    people.map((person, index) => person.post(`/admin/profiles/${admins[1 - index].id}/suspend`)),
  );
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await db().account.count({ where: { suspendedAt: { not: null } } })).toBe(1);
});
