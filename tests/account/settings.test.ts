import { expect, test } from "vitest";
import { moveClockBy } from "#tests/support/clock";
import { createAccount, createEmployer, createSession } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor, type Person } from "#tests/support/person";
import { sampleJpeg } from "#tests/support/sample-files";
import { storedKeys } from "#tests/support/traces";
import { minute } from "~/lib/dates";
import { db } from "~/platform/db.server";

const newEmail = "new@example.com";
const saved = (id: string) => db().account.findUniqueOrThrow({ where: { id } });

async function askToChange(person: Person, email = newEmail) {
  const answer = await (await person.get("/account/sign-in")).submit({ email });
  return { answer, link: (await waitForMail(email, "Confirm your new")).link };
}

test("opening the link changes nothing, and Confirm works once and tells the old address", async () => {
  const account = await createAccount();
  const [sam, otherDevice] = [await signedIn(account), await signedIn(account)];
  const { link } = await askToChange(sam);

  await visitor().get(link);
  const page = await sam.get(link);
  expect((await saved(account.id)).email).toBe(account.email);

  expect((await page.submit({}, { button: "Confirm" })).text).toContain("Email address changed");
  expect((await saved(account.id)).email).toBe(newEmail);
  expect((await waitForMail(account.email, "has been changed")).text).toContain(newEmail);
  expect((await sam.get(link)).status).toBe(410);
  expect((await otherDevice.get("/account")).path).toMatch(/^\/login/);
});

test("whoever gets a mistyped address's link cannot use it", async () => {
  const account = await createAccount();
  const { link } = await askToChange(await signedIn(account));
  const stranger = await signedIn(await createAccount());

  expect((await visitor().post(link, {})).path).toMatch(/^\/login/);
  expect((await stranger.post(link, {})).status).toBe(410);
  expect(await db().account.count({ where: { email: newEmail } })).toBe(0);
  expect((await mailTo(newEmail))[0]!.text).not.toContain(account.email);
});

test("only somebody who reads an address's mail learns that it has an account", async () => {
  const [account, other] = [await createAccount(), await createAccount()];
  const sam = await signedIn(account);
  const free = await askToChange(sam);
  const taken = await askToChange(sam, other.email);
  expect(taken.answer.text.replace(other.email, newEmail)).toBe(free.answer.text);

  const answer = await (await sam.get(taken.link)).submit({}, { button: "Confirm" });
  expect([answer.status, (await saved(account.id)).email]).toEqual([409, account.email]);
  expect(answer.text).toContain("has an account already");
});

test("a link stops working when it is replaced, cancelled or old", async () => {
  const sam = await signedIn(await createAccount());
  const replaced = await askToChange(sam, "first@example.com");
  const cancelled = await askToChange(sam, "second@example.com");
  expect((await sam.post(replaced.link, {})).status).toBe(410);
  await cancelled.answer.submit({}, { button: "Cancel the change" });
  expect((await sam.post(cancelled.link, {})).status).toBe(410);

  const old = await askToChange(sam);
  moveClockBy(60 * minute);
  expect((await sam.post(old.link, {})).status).toBe(410);
});

test("the form cannot be used to flood an address", async () => {
  const sam = await signedIn(await createAccount());
  const { answer } = await askToChange(sam);
  expect((await answer.submit({ email: newEmail })).status).toBe(429);
  expect(await mailTo(newEmail)).toHaveLength(1);
});

test("nobody can sign out somebody else's device", async () => {
  const theirs = await createSession(await createAccount());
  const account = await createAccount();
  await createSession(account, { device: "Safari on iPad" });
  const page = await (await signedIn(account)).get("/account/sign-in");
  await page.submit({}, { button: "Sign out Safari on iPad", tamper: { id: theirs.id } });
  expect(await db().session.count()).toBe(3);
});

test("a new photo replaces the old one's files, and only its owner sees it", async () => {
  const sam = await signedIn(await createAccount());
  const upload = async () =>
    (await sam.get("/account")).submit({ photo: new File([await sampleJpeg()], "me.jpg") });
  await upload();
  const first = await storedKeys();
  const src = (await upload()).$("main img").attr("src")!;

  expect((await storedKeys()).filter((key) => first.includes(key))).toEqual([]);
  expect([(await sam.get(src)).status, (await visitor().get(src)).status]).toEqual([200, 404]);
});

test("a child cannot have a company account, and a team member cannot change type", async () => {
  const child = await signedIn(await createAccount({ ageBand: "young" }));
  expect((await child.get("/account")).text).not.toContain("Make it a company account");
  const form = await child.get("/auth/details?accountType=business");
  const company = { companyName: "Kites", sector: "Electronics", town: "Bideford" };
  expect((await form.submit({ ...company, postcode: "EX39 2QQ" })).status).toBe(403);

  const erin = await createEmployer();
  const details = { firstName: "Erin", lastName: "Sample", ageBand: "adult" };
  expect((await (await signedIn(erin)).post("/auth/details", details)).path).toBe("/dashboard");
  expect((await saved(erin.id)).accountType).toBe("business");
});
