import { expect, test } from "vitest";
import { visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { db } from "~/platform/db.server";
import { sendContactMessage } from "./send-contact-message.server";

const message = { name: "Sam", email: "sam@example.com", message: "Is <b>this</b> site free?" };

async function send(changes = {}) {
  return (await visitor().get("/contact")).submit({ ...message, ...changes });
}

function outbox() {
  return db().outboxMail.findMany({ select: { recipient: true, content: true } });
}

test("a visitor's message reaches the operator, who can reply to it", async () => {
  changeSettings({ CONTACT_EMAIL: "office@example.com" });
  expect((await send()).texts(".notice").join()).toContain("Message sent");

  const [mail, ...others] = await outbox();
  expect(others).toEqual([]);
  expect(mail.recipient).toBe("office@example.com");
  expect(mail.content.replyTo).toBe("sam@example.com");
  expect(mail.content.text).toContain(message.message);
  expect(mail.content.html).not.toContain("<b>this");
});

test("a worry about safety goes to the safeguarding address", async () => {
  changeSettings({ SAFEGUARDING_EMAIL: "safeguarding@example.com" });
  await send({ topic: "safety" });
  expect(await outbox()).toMatchObject([{ recipient: "safeguarding@example.com" }]);
});

test("a mistyped address is pointed out, and the message is kept", async () => {
  const page = await send({ email: "sam@example" });
  expect(page.status).toBe(400);
  expect(page.title).toMatch(/^Error: Contact us/);
  expect(page.text).toContain("The email address format is invalid.");
  expect(page.value("message")).toBe(message.message);
  expect(await outbox()).toEqual([]);
});

test("five copies sent at once make one email", async () => {
  const pages = await Promise.all(Array.from({ length: 5 }, () => send()));
  expect(pages.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200]);
  expect(await outbox()).toHaveLength(1);
});

test("a sixth message in an hour is refused each time, and its text is kept", async () => {
  for (const number of [1, 2, 3, 4, 5]) await send({ message: `Message ${number}` });
  for (const page of [await send(), await send()]) {
    expect(page.status).toBe(429);
    expect(page.text).toContain("Try again in an hour");
    expect(page.value("message")).toBe(message.message);
  }
  expect(await outbox()).toHaveLength(5);
});

test("when the database is down, the error page gives the message back", async () => {
  const form = await visitor().get("/contact");
  changeSettings({ DATABASE_URL: "postgres://nobody@localhost/none?host=/no/such/folder" });

  const page = await form.submit(message);
  expect(page.status).toBe(503);
  expect(page.texts("textarea")).toContain(message.message);
});

test("a message about safety gets through from a network that has used up its others", async () => {
  const send = (topic, index) =>
    sendContactMessage(
      { name: "Pip", email: `pip${index}@example.com`, topic, message: "Help" },
      "192.0.2.1",
    );
  for (let index = 0; index < 40; index++) await send("general", index);
  await expect(send("general", 40)).rejects.toThrow("a lot of messages");
  await send("safety", 41);
  expect(await db().outboxMail.count()).toBe(41);
});
