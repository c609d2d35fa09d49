import { expect, test } from "vitest";
import { createAccount, createCompany } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { changeSettings } from "#tests/support/settings";
import { askToSignIn, confirmLink } from "#tests/support/sign-in";
import { db } from "~/platform/db.server";

const sam = { firstName: "Sam", lastName: "Sample", email: "sam@example.com", ageBand: "young" };
const erin = {
  firstName: "Erin",
  lastName: "Example",
  email: "erin@example.com",
  companyName: "Taw Valley Widgets",
  sector: "Electronics",
  town: "Barnstaple",
  postcode: "ex311dx",
};
const disabled = "New account creation is temporarily disabled. Please contact support.";

test("a class of 35 signs up in one minute from one IP address", async () => {
  const pupils = Array.from({ length: 35 }, (_, n) => ({ ...sam, email: `pupil${n}@example.com` }));
  const answers = await Promise.all(
    pupils.map((pupil) => visitor().post("/signup/personal", pupil)),
  );

  expect(new Set(answers.map(({ path }) => path))).toEqual(new Set(["/auth/manual"]));
  for (const { email } of pupils) expect(await mailTo(email)).toHaveLength(1);
  expect((await visitor().post("/signup/personal", pupils[0])).status).toBe(429);
});

test("sign-up details wait on the server until the address is confirmed", async () => {
  await visitor().post("/signup/personal", { ...sam, isAdmin: "true" });
  expect([...new URL((await waitForMail(sam.email)).link).searchParams.keys()]).toEqual(["token"]);
  expect(await db().account.count()).toBe(0);

  await confirmLink(visitor(), sam.email);
  expect(await db().account.findMany()).toMatchObject([
    { ...sam, accountType: "personal", isAdmin: false },
  ]);
});

test("signing up again never overwrites an account", async () => {
  const {
    sessionId: _,
    membership: __,
    school: ___,
    ...before
  } = await createAccount({ email: erin.email });
  await visitor().post("/signup/business", erin);

  const answer = await confirmLink(visitor(), erin.email);
  expect(answer.text).toContain("You already had an account");
  expect(await db().account.findMany()).toEqual([{ ...before, lastUsedAt: expect.any(Date) }]);
  expect(await db().company.count()).toBe(0);
});

test("using the link and the code at the same moment makes one account and one company", async () => {
  const laptop = visitor();
  await laptop.post("/signup/business", erin);
  const { code, link } = await waitForMail(erin.email);

  const answers = await Promise.all([laptop.post("/auth/manual", { code }), visitor().post(link)]);

  expect(answers.map(({ path }) => path)).toEqual(["/dashboard", "/dashboard"]);
  expect(await db().account.count()).toBe(1);
  expect(await db().company.findMany()).toMatchObject([{ postcode: "EX31 1DX" }]);
});

test.for([
  ["true", "pending", 404],
  ["false", "approved", 200],
])("with REVIEW_NEW_COMPANIES=%s a new company is %s", async ([setting, review, status]) => {
  changeSettings({ REVIEW_NEW_COMPANIES: setting });
  await visitor().post("/signup/business", erin);
  await confirmLink(visitor(), erin.email);

  expect(await db().company.findMany()).toMatchObject([{ review }]);
  expect((await visitor().get("/company/taw-valley-widgets")).status).toBe(status);
});

test("a refused sign-up names each problem, and keeps the rest", async () => {
  const form = await visitor().get("/signup/business");
  const answer = await form.submit({ ...erin, lastName: "", postcode: "near the church" });

  expect(answer.status).toBe(400);
  const targets = answer
    .$(".error-summary a")
    .toArray()
    .map(({ attribs }) => attribs.href);
  expect(targets.map((id) => answer.$(id).attr("name"))).toEqual(["lastName", "postcode"]);
  for (const name of ["firstName", "email", "companyName", "sector", "town"]) {
    expect(answer.value(name)).toBe(erin[name]);
  }
  expect(answer.value("postcode")).toBe("near the church");
});

test("a similar company is offered first, even one that is not listed", async () => {
  const unlisted = { description: null, website: null, email: null, phone: null, address: null };
  const company = await createCompany({ name: "Taw Valley Widgets Ltd", ...unlisted });
  const person = visitor();

  const offer = await (await person.get("/signup/business")).submit(erin);
  expect(offer.text).toContain("Claim Taw Valley Widgets Ltd");
  expect(await mailTo(erin.email)).toEqual([]);

  await offer.submit({ claim: company.slug });
  expect((await confirmLink(person, erin.email)).path).toBe(`/company/${company.slug}/claim`);
  expect(await db().company.count()).toBe(1);
});

test("somebody whose company is not among those offered gets a page of their own", async () => {
  await createCompany({ name: "Taw Valley Widgets" });
  const person = visitor();
  const offer = await (await person.get("/signup/business")).submit(erin);
  await offer.submit({ claim: "No, make a new page" });
  await confirmLink(person, erin.email);

  const { company } = await db().membership.findFirstOrThrow({ include: { company: true } });
  expect(company.slug).toBe("taw-valley-widgets-1");
});

test("a new address at /login is asked for its details, then carries on", async () => {
  const person = visitor();
  await askToSignIn(person, sam.email, "/login?returnTo=/careers");
  const details = await confirmLink(person, sam.email);
  expect(details.path).toMatch(/^\/auth\/details/);

  const answer = await details.submit({ firstName: "Sam", lastName: "Sample", ageBand: "young" });
  expect(answer.path).toBe("/careers");
  expect(await db().account.findMany()).toMatchObject([sam]);
});

test("only an adult can have a company account", async () => {
  const person = await signedIn(await createAccount({ ageBand: "young" }));
  const { email: _, ...details } = erin;
  const answer = await (await person.get("/auth/details?accountType=business")).submit(details);

  expect(answer.status).toBe(403);
  expect(answer.text).toContain("You must be 18 or over");
  expect(await db().company.count()).toBe(0);
});

test("when sign-up is off, /login gives nothing away, and existing accounts still sign in", async () => {
  changeSettings({ SIGNUPS_ENABLED: "false" });
  expect((await visitor().get("/signup/personal")).text).toContain(disabled);
  expect((await visitor().post("/signup/personal", sam)).status).toBe(403);

  const stranger = await visitor().post("/login", { email: sam.email });
  expect(stranger.text).toContain("Magic link sent!");
  expect(stranger.text).not.toContain(disabled);
  expect((await confirmLink(visitor(), sam.email)).text).toContain(disabled);
  expect(await db().account.count()).toBe(0);

  const { email } = await createAccount();
  await askToSignIn(visitor(), email);
  expect((await confirmLink(visitor(), email)).path).toBe("/account");
});
