import { expect, test } from "vitest";
import { cvFile, letter, openApplyForm } from "#tests/support/applying";
import { expectToSee, openBrowser } from "#tests/support/browser";
import { moveClockBy } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { askToSignIn, confirmLink } from "#tests/support/sign-in";
import { startSmtp } from "#tests/support/smtp";
import { deliverDueMail } from "~/features/notifications/outbox/deliver-mail.server";
import { hour } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db } from "~/platform/db.server";

const complete = { coverLetter: letter, privacy: true };

async function sendAfterSessionEnds() {
  const scene = await openApplyForm();
  await db().session.deleteMany();
  return {
    ...scene,
    login: await scene.form.submit({ ...complete, cv: await cvFile("mine.pdf") }),
  };
}

test("a form sent after the session ended is back after signing in, CV and all", async () => {
  const { login, sam, account } = await sendAfterSessionEnds();
  expect(login.text).toContain("You have been signed out");
  expect(await db().application.count()).toBe(0);

  await login.submit({ email: account.email });
  const restored = await confirmLink(sam, account.email);
  expect(restored.value("coverLetter")).toBe(letter);

  await restored.submit({}, { button: "Submit Application" });
  const sent = await db().application.findFirstOrThrow({ include: { cv: true } });
  expect(sent).toMatchObject({ coverLetter: letter, cv: { name: "mine.pdf" } });
  expect(await db().heldForm.count()).toBe(0);
});

test("the same happens with JavaScript on", async () => {
  const { account, form } = await openApplyForm();
  const page = await openBrowser({ as: account, javaScriptEnabled: true });
  await page.goto(form.path);
  await page.locator("dialog:modal").waitFor();
  await page.getByLabel("Covering letter").fill(letter);
  await db().session.deleteMany();
  await page.getByRole("button", { name: "Submit Application" }).click();

  await expectToSee(page, "You have been signed out");
  await page.getByLabel("Email address").fill(account.email);
  await page.getByRole("button", { name: "Send Magic Link" }).click();
  await page.getByLabel("6-digit code").fill((await waitForMail(account.email)).code);
  await page.getByRole("button", { name: "Sign In" }).click();
  expect(await page.getByLabel("Covering letter").inputValue()).toBe(letter);
});

test("the next person at that computer does not get the held form", async () => {
  const { login, sam: computer, form } = await sendAfterSessionEnds();
  const next = await createAccount();
  await login.submit({ email: next.email });
  expect((await confirmLink(computer, next.email)).body).not.toContain("canoe");

  const { id } = await db().heldForm.findFirstOrThrow();
  expect((await computer.get(`${form.path}?held=${id}`)).body).not.toContain("canoe");
});

test("a form is never sent in the name of whoever has signed in since", async () => {
  const { form, sam: computer } = await openApplyForm();
  computer.cookies.set("session", (await signedIn(await createAccount())).cookies.get("session"));

  expect((await form.submit(complete)).text).toContain("That form belongs to another account");
  expect(await db().application.count()).toBe(0);
});

test("a form is held for an hour, and no longer", async () => {
  const { account } = await sendAfterSessionEnds();
  moveClockBy(hour);
  const later = visitor();
  await askToSignIn(later, account.email);
  expect((await confirmLink(later, account.email)).path).toBe("/account");
});

test("when the database is down, the error page shows what was sent", async () => {
  const { form } = await openApplyForm();
  changeSettings({ DATABASE_URL: "postgres://nobody@localhost/none?host=/no/such/folder" });

  const answer = await form.submit({ ...complete, phone: "07700 900123" });

  expect(answer.status).toBe(503);
  expect(answer.text).toContain("cannot reach its database");
  expect(answer.text).toContain("I built a canoe with my gran");
  expect(answer.text).toContain("07700 900123");
});

test("an application sent while the mail server is down loses nothing", async ({
  onTestFinished,
}) => {
  const { form, employer, account } = await openApplyForm();
  const smtp = await startSmtp();
  changeSettings({ SMTP_URL: smtp.url, MAKERS_DEMO: undefined });
  await smtp.stop();

  expect((await form.submit(complete)).text).toContain("Application submitted successfully!");
  await finishBackgroundWork();

  await smtp.start();
  onTestFinished(smtp.stop);
  moveClockBy(hour);
  await deliverDueMail(new Date());
  await finishBackgroundWork();
  const recipients = smtp.received.flatMap((mail) => mail.recipients);
  expect(recipients.sort()).toEqual([employer.email, account.email].sort());
});
