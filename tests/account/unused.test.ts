import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAccount, createAdmin, createEmployer, createMember } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { createGroup, createSchool } from "#tests/support/schools";
import { maxAttempts } from "~/features/notifications/outbox/deliver-mail.server";
import { day } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";
import { tasks } from "~/tasks.server";

const run = (task, data = {}) => tasks.find(({ name }) => name === task).run(data);
async function after(days) {
  moveClockBy(days * day);
  await run("sweep-unused-accounts");
  await finishBackgroundWork();
}
const exists = async ({ id }) => (await db().account.count({ where: { id } })) === 1;
const warnings = async ({ email }) => (await mailTo(email)).length;

test("an account that is unused for two years is warned once, and deleted 30 days later", async () => {
  const pupil = await createAccount({ ageBand: "school", mailFrequency: "off" });
  await after(725);
  expect(await warnings(pupil)).toBe(0);
  await after(4 * 365);
  expect((await waitForMail(pupil.email, "keep your account")).text).toContain("sign in before");
  await after(29);
  expect([await exists(pupil), await warnings(pupil)]).toEqual([true, 1]);
  await after(2);
  expect(await exists(pupil)).toBe(false);
  expect((await visitor().get("/privacy")).text).toMatch(/24 months.*30 days/);
});

test("coming back keeps it, and only a day's first visit is written down", async () => {
  const account = await createAccount();
  await after(740);
  const sam = await signedIn(account);
  const visit = async () => {
    await sam.get("/account");
    return db().$queryRaw`SELECT xmin::text FROM accounts`;
  };
  expect(await visit()).toEqual(await visit());
  await after(700);
  expect([await exists(account), await warnings(account)]).toEqual([true, 1]);
  await after(40);
  expect([await exists(account), await warnings(account)]).toEqual([true, 2]);
});

test("an owner, the only admin, a suspended account and a teacher with a class to come all stay", async () => {
  const [owner, teacher] = [await createEmployer(), await createAccount()];
  const kept = [
    owner,
    teacher,
    await createAdmin(),
    await createAccount({ suspendedAt: new Date() }),
  ];
  const colleague = await createMember(owner.company);
  const week = new Date(Date.now() + 1000 * day);
  const { id: schoolId } = await createSchool();
  await db().staffMember.create({
    data: { accountId: teacher.id, schoolId, role: "colleague", email: teacher.email },
  });
  await createGroup(schoolId, { teacherId: teacher.id, startsOn: week, endsOn: week });
  await after(740);
  await after(31);
  expect(await Promise.all(kept.map(exists))).toEqual([true, true, true, true]);
  expect(await Promise.all(kept.map(warnings))).toEqual([0, 0, 0, 0]);
  expect(await exists(colleague)).toBe(false);
});

test("of two admins who have both gone away, one is kept", async () => {
  await Promise.all([createAdmin(), createAdmin()]);
  await after(740);
  await after(31);
  expect(await db().account.findMany()).toMatchObject([{ isAdmin: true, unusedWarnedAt: null }]);
});

test.for([
  ["is still waiting", { attempts: 3 }, true],
  ["was given up because our mail was down", { attempts: maxAttempts, failedAt: new Date() }, true],
  ["was refused because the mailbox has closed", { attempts: 1, failedAt: new Date() }, false],
])("when the warning %s", async ([, state, stays]) => {
  const account = await createAccount();
  await after(740);
  const [mail] = await db().outboxMail.updateManyAndReturn({ data: { sentAt: null, ...state } });
  if (mail.failedAt) await run(mail.onFailure, { mailId: mail.id });
  await after(31);
  expect(await exists(account)).toBe(stays);
});
