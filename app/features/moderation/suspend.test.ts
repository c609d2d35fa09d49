import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createApplication,
  createEmployer,
  createJob,
  createSession,
} from "#tests/support/factories";
import { moveClockBy } from "#tests/support/clock";
import { waitForMail } from "#tests/support/mailbox";
import { findActorBySession } from "~/features/accounts/sign-in/sessions.server";
import { findReceived } from "~/features/applications/find-application.server";
import { NotFound } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { restore, suspend } from "./suspend.server";

const now = new Date();

test("a person's sessions end, and do not come back when they are restored", async () => {
  const [admin, sam] = [await createAdmin(), await createAccount()];
  const { token } = await createSession(sam);

  await suspend(admin.id, "account", sam.id, null, now);
  expect(await db().session.count()).toBe(0);
  await restore(admin.id, "account", sam.id);

  expect(await findActorBySession(token, now)).toBeNull();
  expect(await db().outboxMail.count(), "no reason, so no email").toBe(0);
});

test("a company's team loses its applicants until it is restored", async () => {
  const [admin, erin] = [await createAdmin(), await createEmployer()];
  const { id } = await createApplication({ companyId: erin.company.id });

  await suspend(admin.id, "company", erin.company.id, null, now);
  expect(await findReceived(erin, id)).toBeNull();
  await restore(admin.id, "company", erin.company.id);
  expect(await findReceived(erin, id)).toMatchObject({ id });
});

test("two admins suspending a job at once send the owner one email, and log one line", async () => {
  const [admin, erin] = [await createAdmin(), await createEmployer()];
  const { id } = await createJob({ companyId: erin.company.id, title: "Welder" });

  await Promise.all([1, 2].map(() => suspend(admin.id, "job", id, "It is unpaid.", now)));

  expect((await waitForMail(erin.email, "Welder")).text).toContain("It is unpaid.");
  expect([await db().outboxMail.count(), await db().activity.count()]).toEqual([1, 1]);
});

test("only somebody who was told of a suspension is told that it is over", async () => {
  const [admin, { email, company }] = [await createAdmin(), await createEmployer()];
  await suspend(admin.id, "company", company.id, "We are checking.", now);
  await restore(admin.id, "company", company.id);
  await waitForMail(email, `“${company.name}” is no longer suspended`);

  moveClockBy(1000);
  await suspend(admin.id, "company", company.id, null, now);
  await restore(admin.id, "company", company.id);
  expect(await db().outboxMail.count()).toBe(2);
});

test("a deleted company cannot be suspended or restored", async () => {
  const [admin, { company }] = [await createAdmin(), await createEmployer({ deletedAt: now })];
  await expect(suspend(admin.id, "company", company.id, null, now)).rejects.toThrow(NotFound);
  await expect(restore(admin.id, "company", company.id)).rejects.toThrow(NotFound);
});
