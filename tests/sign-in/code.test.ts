import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { visitor } from "#tests/support/person";
import { askToSignIn, confirmLink } from "#tests/support/sign-in";
import { day, minute } from "~/lib/dates";
import { db } from "~/platform/db.server";

const enter = (person, code) => person.post("/auth/manual", { code });
const wrong = (code) => (code === "000000" ? "000001" : "000000");

test("the code and the link are spent separately, each once", async () => {
  const { email } = await createAccount();
  const laptop = visitor();
  const { code } = await askToSignIn(laptop, email);
  const browserToken = laptop.cookies.get("sign-in");

  expect((await confirmLink(visitor(), email)).path).toBe("/account");
  expect((await enter(laptop, `${code.slice(0, 3)} ${code.slice(3)}`)).path).toBe("/account");

  const replay = visitor();
  replay.cookies.set("sign-in", browserToken);
  expect((await enter(replay, code)).status).toBe(410);
  expect(await db().session.count()).toBe(2);
});

test("a code works only in the browser that asked for it", async () => {
  const { code } = await askToSignIn(visitor(), "sam@example.com");
  const other = visitor();
  expect((await enter(other, code)).text).toContain("only in the browser that asked for it");

  await askToSignIn(other, "other@example.com");
  expect((await enter(other, code)).status).toBe(400);
  expect(await db().session.count()).toBe(0);
});

test("a code expires with its link", async () => {
  const sam = visitor();
  const { code } = await askToSignIn(sam, "sam@example.com");
  moveClockBy(10 * minute);
  expect((await enter(sam, code)).text).toContain("This code has expired");
});

test("five wrong tries lock the code, even when they come at once, and the link still works", async () => {
  const { email } = await createAccount();
  const sam = visitor();
  const { code } = await askToSignIn(sam, email);

  const tries = await Promise.all(Array.from({ length: 8 }, () => enter(sam, wrong(code))));
  expect(tries.map(({ status }) => status).sort()).toEqual([
    400, 400, 400, 400, 400, 429, 429, 429,
  ]);
  expect((await enter(sam, code)).status).toBe(429);
  expect((await confirmLink(sam, email)).path).toBe("/account");
});

test("asking for new codes does not give a guesser more than fifteen tries a day", async () => {
  const { email } = await createAccount();
  const guesser = visitor();
  for (let round = 0; round < 3; round++) {
    const { code } = await askToSignIn(guesser, email);
    for (let n = 0; n < 5; n++) await enter(guesser, wrong(code));
    moveClockBy(2 * minute);
  }
  expect((await enter(guesser, (await askToSignIn(guesser, email)).code)).status).toBe(429);

  moveClockBy(day);
  expect((await enter(guesser, (await askToSignIn(guesser, email)).code)).path).toBe("/account");
});

test("Try different email returns to an empty form, and remembers where they were going", async () => {
  const sam = visitor();
  const sent = await (await sam.get("/login?returnTo=/news")).submit({ email: "sam@example.com" });
  expect(sent.text).toContain("sam@example.com");

  const form = await sent.follow("Try different email");
  expect(form.value("email")).toBe("");
  expect(form.value("returnTo", "#login")).toBe("/news");
});

test("somebody who is waiting for their email is told when mail is held up", async () => {
  expect((await visitor().get("/auth/manual")).text).not.toContain("held up");
  await db().outboxMail.create({
    data: { recipient: "sam@example.com", kind: "sign-in", lastError: "Connection refused" },
  });
  expect((await visitor().get("/auth/manual")).text).toContain("held up");
});
