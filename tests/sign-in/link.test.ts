import { expect, test } from "vitest";
import { expectToSee, openBrowser } from "#tests/support/browser";
import { moveClockBy } from "#tests/support/clock";
import { createAccount, createEmployer } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { askToSignIn, confirmLink } from "#tests/support/sign-in";
import { origin } from "#tests/support/site";
import { minute } from "~/lib/dates";
import { db } from "~/platform/db.server";

const tooMany = "Too many magic link requests. Please wait 60 seconds before trying again.";

test("a scanner that opens the link and runs its scripts spends nothing", async () => {
  const { email } = await createAccount();
  const { link } = await askToSignIn(visitor(), email);

  expect((await visitor().request(link, { method: "HEAD" })).status).toBe(200);
  const scanner = await openBrowser({ javaScriptEnabled: true });
  await scanner.goto(link, { waitUntil: "networkidle" });
  await expectToSee(scanner, "Confirm it is you");
  expect(await db().session.count()).toBe(0);

  const otherDevice = visitor();
  const confirmation = await otherDevice.get(link);
  expect((await confirmation.submit({}, { button: "Confirm" })).path).toBe("/account");

  const again = await visitor().get(link);
  expect(again.status).toBe(410);
  expect(again.text).toContain("This link has been used");
  expect(await db().session.count()).toBe(1);
});

test("twenty presses of Confirm at once make one session", async () => {
  const { email } = await createAccount();
  const { link } = await askToSignIn(visitor(), email);

  const answers = await Promise.all(
    Array.from({ length: 20 }, () => visitor().post(link, {}, { followRedirects: false })),
  );

  expect(answers.map(({ status }) => status).sort()).toEqual([303, ...Array(19).fill(410)]);
  expect(await db().session.count()).toBe(1);
});

test("a link lasts ten minutes, and then offers a new one", async () => {
  const { email } = await createAccount();
  const sam = visitor();
  const { link } = await askToSignIn(sam, email, "/login?returnTo=/careers");

  moveClockBy(9 * minute);
  const inTime = await sam.get(link);
  expect(inTime.status).toBe(200);
  moveClockBy(1 * minute);
  expect((await inTime.submit({}, { button: "Confirm" })).status).toBe(410);

  const expired = await sam.get(link);
  expect(expired.text).toContain("This link has expired");
  await expired.submit({}, { button: "Send a new link" });
  expect((await confirmLink(sam, email)).path).toBe("/careers");
});

test("neither the link nor the code is stored as it was sent", async () => {
  const { link, code } = await askToSignIn(visitor(), "sam@example.com");
  const stored = Object.values(await db().signInRequest.findFirstOrThrow());
  expect(JSON.stringify(stored)).not.toContain(new URL(link).searchParams.get("token"));
  expect(stored).not.toContain(code);
});

test("a link that was cut short says what to do", async () => {
  const answer = await visitor().get("/auth/verify?token=abc");
  expect(answer.status).toBe(404);
  expect((await answer.follow("Get a new link")).path).toBe("/login");
});

test("an address is one account, however it is typed", async () => {
  await askToSignIn(visitor(), " Sam@Example.com ");
  await confirmLink(visitor(), "sam@example.com");
  moveClockBy(2 * minute);
  await askToSignIn(visitor(), "sam@example.com");
  await confirmLink(visitor(), "sam@example.com");

  expect(await db().account.findMany()).toMatchObject([{ email: "sam@example.com" }]);
  expect(await db().session.count()).toBe(2);
});

test.for(["Host", "X-Forwarded-Host"])("a forged %s does not change the link", async (name) => {
  const headers = { [name]: "forged.example.org", origin: undefined };
  await visitor().post("/login", { email: "sam@example.com" }, { headers, followRedirects: false });

  const mail = await waitForMail("sam@example.com");
  expect(new URL(mail.link).origin).toBe(origin);
  expect(mail.text + mail.html).not.toContain("forged");
});

test.for([
  "//example.org",
  "/\\example.org",
  "/.//example.org",
  "https://example.org/",
  "javascript:alert(1)",
  "/login",
])("the return path %s lands on this site", async (returnTo) => {
  const { email } = await createAccount();
  const sam = visitor();
  await sam.post("/login", { email, returnTo });
  expect((await confirmLink(sam, email)).path).toBe("/account");
});

test("an address gets one email a minute, whether or not it has an account", async () => {
  const known = await createAccount();
  for (const email of [known.email, "nobody@example.com"]) {
    const first = await visitor().post("/login", { email });
    expect(first.text).toContain("Magic link sent! ✨");

    const second = await visitor().post("/login", { email });
    expect(second.status).toBe(429);
    expect(second.text).toContain(tooMany);
    expect(second.value("email")).toBe(email);
    expect(await mailTo(email)).toHaveLength(1);
  }

  moveClockBy(61_000);
  expect((await visitor().post("/login", { email: known.email })).status).toBe(200);
  expect(await mailTo(known.email)).toHaveLength(2);
});

test("one IP address cannot send emails without end", async () => {
  const statuses = [];
  for (let n = 0; n < 121; n++) {
    const fields = { email: `pupil${n}@example.com` };
    statuses.push((await visitor().post("/login", fields, { followRedirects: false })).status);
  }
  expect(statuses).toEqual([...Array(120).fill(303), 429]);
});

test.for([
  ["", "Missing email: Please enter your email address."],
  ["sam@", "The email address format is invalid. Please check and try again."],
])("the address %j is refused in the usual words", async ([email, message]) => {
  const answer = await (await visitor().get("/login")).submit({ email, accountType: "Company" });
  expect(answer.status).toBe(400);
  expect(answer.title).toMatch(/^Error: /);
  expect(answer.texts(".error-summary a")).toEqual([message]);
  expect(answer.value("accountType")).toBe("business");
});

test("the stored account type beats the toggle", async () => {
  const { email } = await createEmployer();
  const erin = visitor();
  await erin.post("/login", { email, accountType: "personal" });
  expect((await confirmLink(erin, email)).path).toBe("/dashboard");
});

test("somebody who is signed in is never asked to sign in", async () => {
  const sam = await signedIn(await createAccount());
  expect((await sam.get("/login")).path).toBe("/account");
  expect((await sam.get("/login?returnTo=/login")).path).toBe("/account");
  expect((await sam.get("/signup?returnTo=/news")).path).toBe("/news");
  expect((await sam.get("/login?returnTo=/dashboard")).path).toBe("/account");
});

test("the password page moves on to login, and the help page shows nothing secret", async () => {
  const sam = visitor();
  expect((await sam.get("/auth/password")).headers.get("refresh")).toBe("3; url=/login");

  const { code, link } = await askToSignIn(sam, "sam@example.com");
  const help = await sam.get("/auth/debug");
  expect(help.text).toContain("Trouble signing in?");
  for (const secret of [code, new URL(link).searchParams.get("token"), ...sam.cookies.values()]) {
    expect(help.body).not.toContain(secret);
  }
});
