import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { changeSettings } from "#tests/support/settings";
import { startSmtp } from "#tests/support/smtp";
import { checkHealth } from "~/http/health.server";
import { day, minute } from "~/lib/dates";
import { finishBackgroundWork } from "~/platform/background.server";
import { db, transaction } from "~/platform/db.server";
import { startWorker, stopWorker } from "~/platform/queue.server";
import { absoluteUrl } from "~/platform/settings.server";
import { deliverDueMail, maxAttempts, redeliverMail } from "./outbox/deliver-mail.server";
import { retryFailedMail } from "./outbox/failed-mail.server";
import { sendMail } from "./send-mail.server";
import { purgeOutbox } from "./outbox/purge-outbox.server";

const hello = { to: "sam@example.com", kind: "hello", subject: "Hello", paragraphs: ["Welcome."] };
let smtp;

beforeEach(async () => {
  smtp = await startSmtp();
  changeSettings({ SMTP_URL: smtp.url, MAKERS_DEMO: undefined });
});

afterEach(async () => {
  await stopWorker();
  await smtp.stop();
});

const outbox = () => db().outboxMail.findFirstOrThrow();
const retryMail = (id) => retryFailedMail(null, id, new Date());

async function send(changes = {}) {
  await sendMail({ ...hello, ...changes });
  await finishBackgroundWork();
}

async function sweepAfter(milliseconds) {
  moveClockBy(milliseconds);
  await deliverDueMail(new Date());
  await finishBackgroundWork();
}

test("messages that follow one another share a connection", async () => {
  for (let sent = 0; sent < 5; sent++) await send();
  expect(smtp.received).toHaveLength(5);
  expect(smtp.connections).toBeLessThan(5);
});

test("a message arrives with text, HTML and its attachment, and is then wiped", async () => {
  await send({
    action: { label: "Sign in", path: "/auth/verify?token=abc" },
    code: "012345",
    replyTo: "erin@example.com",
    event: { uid: "1", name: "talk", start: new Date(), end: new Date(), sequence: 0, path: "/" },
  });

  const [mail] = smtp.received;
  expect(mail).toMatchObject({ recipients: ["sam@example.com"], subject: "Hello" });
  for (const part of [mail.text, mail.html]) {
    expect(part).toContain(absoluteUrl("/auth/verify?token=abc"));
    expect(part).toContain("012345");
  }
  expect(mail.replyTo.text).toBe("erin@example.com");
  expect(mail.attachments).toMatchObject([{ filename: "talk.ics", contentType: "text/calendar" }]);
  expect(await outbox()).toMatchObject({ content: null, sentAt: expect.any(Date), attempts: 1 });
});

test("people's text stays text, in the headers and in the HTML", async () => {
  const typed = '<img src=x onerror="go()"> & Café';
  await send({ subject: `${typed}\r\nBcc: eve@example.com`, paragraphs: [typed], quote: typed });

  const [mail] = smtp.received;
  expect(mail.recipients).toEqual(["sam@example.com"]);
  expect(mail.subject).toBe(`${typed} Bcc: eve@example.com`);
  expect(mail.html).not.toContain("<img");
  expect(mail.text).toContain(`> ${typed}`);
});

test("an optional message carries the headers for one-click unsubscribe", async () => {
  await send({ unsubscribePath: `/unsubscribe/${"a".repeat(80)}` });
  expect(smtp.received[0].headerLines.map(({ line }) => line)).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <${absoluteUrl(`/unsubscribe/${"a".repeat(80)}`)}>`,
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    ]),
  );
});

test("nothing is sent for a change that is undone", async () => {
  const undone = transaction(async () => {
    await sendMail(hello);
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");
  await sweepAfter(minute);
  expect(smtp.received).toEqual([]);
});

test("a class of 35 all get their sign-in mail with no worker running", async () => {
  const pupils = Array.from({ length: 35 }, (_, index) => `pupil${index}@example.com`);
  const expiresAt = new Date(Date.now() + 10 * minute);
  await Promise.all(pupils.map((to) => transaction(() => sendMail({ ...hello, to, expiresAt }))));
  await finishBackgroundWork();
  expect(smtp.received.flatMap(({ recipients }) => recipients).sort()).toEqual(pupils.sort());
});

test("a sign-in link overtakes a backlog of other mail", async () => {
  smtp.delayMs = 200;
  await transaction(async () => {
    for (let sent = 0; sent < 9; sent++) await sendMail(hello);
    await sendMail({ ...hello, subject: "Sign in", expiresAt: new Date(Date.now() + minute) });
  });
  await finishBackgroundWork();
  expect(smtp.received.slice(0, 7).map(({ subject }) => subject)).toContain("Sign in");
});

test("the demo sends by SMTP too, and keeps its copy", async () => {
  changeSettings({ MAKERS_DEMO: "true" });
  await send();
  expect(smtp.received).toHaveLength(1);
  expect((await outbox()).content).toMatchObject({ subject: "Hello" });
});

describe("when things go wrong", () => {
  test("the queue delivers by itself once the mail server is back", async () => {
    await smtp.stop();
    await send();
    expect((await outbox()).lastError).toContain("ECONNREFUSED");

    await smtp.start();
    await startWorker([redeliverMail]);
    await expect.poll(() => smtp.received, { timeout: 30_000 }).toHaveLength(1);
  });

  test("an outage of days loses nothing, and the tries grow further apart", async () => {
    await smtp.stop();
    await send();
    for (let days = 0; days < 3; days++) await sweepAfter(day);
    await smtp.start();

    // The waits have been 5, 10 and 20 seconds, so this one is 40.
    await sweepAfter(33_000);
    expect(smtp.received).toHaveLength(0);
    await sweepAfter(8000);
    expect(smtp.received).toHaveLength(1);
  });

  test("mail is leased while a slow server takes it", async () => {
    smtp.delayMs = 1000;
    await sendMail(hello);
    await expect.poll(async () => (await outbox()).attempts).toBe(1);
    expect((await outbox()).leasedUntil.getTime()).toBeGreaterThan(Date.now() + 20_000);
  });

  test("mail that another process holds is left alone until its lease runs out", async () => {
    const content = { subject: "Hello", text: "Hello", html: "Hello" };
    const leasedUntil = new Date(Date.now() + 30_000);
    const { id } = await db().outboxMail.create({
      data: { recipient: hello.to, kind: "hello", content, leasedUntil },
    });

    await retryMail(id);
    await sweepAfter(1000);
    expect(smtp.received).toHaveLength(0);
    await sweepAfter(30_000);
    expect(smtp.received).toHaveLength(1);
  });

  test.each([
    ["a busy mailbox", { refuseRecipients: 451 }],
    ["a missing password", { refuseRecipients: 530 }],
    ["a refused sender", { refuseSenders: 550 }],
    ["a quota", { replies: { DATA: "550 5.4.5 Daily user sending limit exceeded" } }],
    ["a sender that is not allowed", { replies: { DATA: "554 5.7.1 Message rejected" } }],
    ["a refusal to relay", { replies: { [hello.to]: "553 5.7.1 Not owned by this user" } }],
    ["the same without its code", { replies: { [hello.to]: "550 Unable to relay" } }],
  ])("%s is reported, and tried again", async (_, fault) => {
    Object.assign(smtp, fault);
    await send();
    expect(await checkHealth(new Date())).toMatchObject({ status: "degraded", mail: "delayed" });
    Object.assign(smtp, { refuseRecipients: 0, refuseSenders: 0, replies: {} });
    await sweepAfter(minute);
    expect(smtp.received).toHaveLength(1);
    expect((await outbox()).attempts).toBe(2);
  });

  test("an address that is refused for good fails, until an admin retries it", async () => {
    smtp.refuseRecipients = 550;
    await send();
    smtp.refuseRecipients = 0;
    await sweepAfter(day);
    const { id, failedAt, lastError } = await outbox();
    expect(failedAt).not.toBeNull();
    expect(lastError).toContain("550 <[address]>: mailbox unavailable");

    await Promise.all([retryMail(id), retryMail(id)]);
    await finishBackgroundWork();
    expect(smtp.received).toHaveLength(1);
  });

  test("after the last try a message fails, and is kept for an admin", async () => {
    smtp.refuseRecipients = 451;
    await send();
    await db().outboxMail.updateMany({ data: { attempts: maxAttempts - 1 } });
    await sweepAfter(minute);
    expect(await outbox()).toMatchObject({
      failedAt: expect.any(Date),
      content: { subject: "Hello" },
    });
  });

  test("a sign-in link that has expired is wiped, and never sent", async () => {
    await smtp.stop();
    await send({ expiresAt: new Date(Date.now() + 10 * minute) });
    await smtp.start();
    await sweepAfter(11 * minute);

    const mail = await outbox();
    expect(smtp.received).toEqual([]);
    expect(mail).toMatchObject({ failedAt: expect.any(Date), content: null });
    expect(await retryMail(mail.id)).toBe(0);
  });
});

test("records of old mail are swept, and mail that is still waiting is not", async () => {
  await send({ kind: "sent" });
  smtp.refuseRecipients = 550;
  await send({ kind: "failed" });
  smtp.refuseRecipients = 451;
  await send({ kind: "waiting" });

  await purgeOutbox(new Date(Date.now() + 29 * day));
  expect(await db().outboxMail.count()).toBe(3);
  await purgeOutbox(new Date(Date.now() + 31 * day));
  expect(await db().outboxMail.findMany()).toMatchObject([{ kind: "waiting" }]);
});
