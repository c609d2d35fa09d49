import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAccount } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { askToSignIn, confirmLink } from "#tests/support/sign-in";
import { day, hour } from "~/lib/dates";
import { db } from "~/platform/db.server";

const isSignedIn = async (person) => (await person.get("/account")).path === "/account";

async function sessionCookie(fields) {
  const { email } = await createAccount();
  const person = visitor();
  const { link } = await askToSignIn(person, email);
  const answer = await person.post(link, fields, { followRedirects: false });
  return { person, cookie: answer.headers.getSetCookie().find((c) => c.startsWith("session=")) };
}

test("a session lasts thirty days, in a cookie that scripts and other sites cannot use", async () => {
  const { person, cookie } = await sessionCookie({});
  expect(cookie).toMatch(/; HttpOnly; SameSite=Lax; Max-Age=2592000$/);
  moveClockBy(29 * day);
  expect(await isSignedIn(person)).toBe(true);
  moveClockBy(day);
  expect(await isSignedIn(person)).toBe(false);
});

test("on a shared computer it ends with the browser, or after two hours", async () => {
  const { person, cookie } = await sessionCookie({ sharedComputer: "on" });
  expect(cookie).not.toMatch(/Max-Age|Expires/);
  expect(await isSignedIn(person)).toBe(true);
  moveClockBy(2 * hour);
  expect(await isSignedIn(person)).toBe(false);
});

test("logging out ends the session itself, and not only its cookie", async () => {
  const sam = await signedIn(await createAccount());
  const copy = visitor();
  copy.cookies.set("session", sam.cookies.get("session"));

  await sam.get("/logout");
  expect(await isSignedIn(sam)).toBe(true);
  expect((await (await sam.get("/news")).submit({}, { button: "Log out" })).path).toBe("/");
  expect(await isSignedIn(copy)).toBe(false);
});

test("signing in replaces the session that the browser had", async () => {
  const [first, second] = [await createAccount(), await createAccount()];
  await askToSignIn(visitor(), second.email);
  await confirmLink(await signedIn(first), second.email);

  expect(await db().session.findMany()).toMatchObject([{ accountId: second.id }]);
});

test("a suspended account is signed out, and told why when it tries again", async () => {
  const account = await createAccount();
  const sam = await signedIn(account);
  await db().account.update({ where: { id: account.id }, data: { suspendedAt: new Date() } });
  expect(await isSignedIn(sam)).toBe(false);

  await askToSignIn(sam, account.email);
  const answer = await confirmLink(sam, account.email);
  expect(answer.status).toBe(403);
  expect(answer.text).toContain("This account is suspended");
});

test("no cache may keep a signed-in page", async () => {
  const sam = await signedIn(await createAccount());
  for (const path of ["/", "/account", "/account?_data=routes/account._index"]) {
    expect((await sam.get(path)).headers.get("cache-control")).toBe("private, no-store");
  }
});
