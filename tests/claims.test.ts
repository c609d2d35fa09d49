import { expect, onTestFinished, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { expectToSee, openBrowser, phone, press } from "#tests/support/browser";
import {
  createAccount,
  createAdmin,
  createApplication,
  createCompany,
  createEmployer,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { db } from "~/platform/db.server";

const email = "wren@works.example.com";

test("without JavaScript, somebody signs up, claims the page that is offered, and is approved", async () => {
  const company = await createCompany({ name: "Otter Looms" });
  const page = await openBrowser(phone);

  await page.goto("/signup/business");
  const details = { firstName: "Wren", lastName: "Reed", email, companyName: "Otter Looms Ltd" };
  for (const [name, text] of Object.entries({
    ...details,
    town: "Bideford",
    postcode: "EX39 2QQ",
  })) {
    await page.locator(`main [name=${name}]`).fill(text);
  }
  await page.getByLabel("Sector").selectOption("Electronics");
  await press(page, "Create Account");
  await page.getByLabel("Claim Otter Looms").check();
  await press(page, "Create Account");
  await page.goto((await waitForMail(email)).link);
  await press(page, "Confirm");

  await page.getByLabel("Additional details").fill("I run the mill.");
  await press(page, "Submit Claim");
  await expectToSee(page, "We'll review your claim and notify you.");
  await page.goto("/dashboard");
  await expectToSee(page, "Your claim to Otter Looms is pending review");
  await page.goto((await waitForMail(email, "Confirm your claim")).link);
  await press(page, "Confirm");
  await expectToSee(page, "Your work email is confirmed");

  const admin = await openBrowser({ as: await createAdmin() });
  await admin.goto("/admin/claims");
  await admin.getByRole("link", { name: "Otter Looms" }).click();
  await expectToSee(admin, /matches the website[^]*I run the mill/);
  await admin.getByRole("button", { name: "Approve" }).click();
  await expectToSee(admin, "No claims are waiting");
  await admin.goto(`/admin/companies/${company.id}`);
  await expectToSee(admin, "Ada Sample approved Wren Reed’s claim to Otter Looms");

  await page.goto((await waitForMail(email, "is approved")).link);
  await page.goto("/company/me");
  await expectToSee(page, "Quick Actions");
  expect(await db().company.count()).toBe(1);
});

test("with JavaScript, a claim is made, withdrawn and rejected, accessibly in both themes", async () => {
  const { slug } = await createCompany({ name: "Otter Looms" });
  const sam = await createAccount();
  const page = await openBrowser({ as: sam, javaScriptEnabled: true });
  const admin = await openBrowser({ as: await createAdmin(), javaScriptEnabled: true });
  async function check(shown: typeof page, words: string) {
    await expectToSee(shown, words);
    for (const colorScheme of ["light", "dark"] as const) {
      await shown.emulateMedia({ colorScheme });
      expect(await accessibilityProblems(shown)).toEqual([]);
    }
  }

  await page.goto(`/company/${slug}`);
  await page.getByRole("link", { name: "Claim this company" }).click();
  await page.waitForLoadState("networkidle");
  await check(page, "Your account will become a company account");
  await page.getByLabel("Work email").fill(email);
  await page.getByRole("button", { name: "Submit Claim" }).click();
  await check(page, "Claim submitted");
  await page.getByRole("link", { name: "Withdraw" }).click();
  await page.getByRole("button", { name: "Withdraw claim" }).click();
  await expectToSee(page, "Claim withdrawn");

  await (await (await signedIn(sam)).get(`/company/${slug}/claim`)).submit({ email });
  await admin.goto("/admin/claims?q=otter+sam", { waitUntil: "networkidle" });
  await check(admin, "Not confirmed");
  await admin.getByRole("link", { name: "Otter Looms" }).click();
  await check(admin, "has not confirmed their work email");
  await admin.getByLabel("Reason").fill("We could not reach you.");
  await admin.getByRole("button", { name: "Reject", exact: true }).click();
  await expectToSee(admin, "Claim rejected");
  await page.reload();
  await expectToSee(page, /Rejected[^]*We could not reach you[^]*Withdrawn/);
});

test("the dialog gives each refusal in the expected words, and keeps what was typed", async () => {
  const company = await createCompany();
  const path = `/company/${company.slug}/claim`;
  expect((await visitor().get(path)).text).toContain("Please log in to claim this company page.");

  const sam = await signedIn(await createAccount());
  const form = await sam.get(path);
  const refused = await form.submit({ email: "", message: "I am the boss." });
  expect(refused.text).toContain("Email required: Please provide a contact email.");
  await refused.submit({ email });
  expect((await form.submit({ email })).text).toMatch(/already submitted.*is pending review/);
  expect((await sam.get(`/company/${company.slug}`)).text).toContain(
    `link that we sent to ${email}`,
  );
  expect((await visitor().get(`/company/${company.slug}`)).body).not.toContain(email);

  const owned = (await createEmployer()).company;
  const late = await sam.post(`/company/${owned.slug}/claim`, { email, message: "Mine." });
  expect(late.status).toBe(409);
  expect(late.text).toMatch(/Claim failed.*This company is already claimed\./);
  expect(late.value("message")).toBe("Mine.");
});

test("opening the link confirms nothing, and approval leaves past applications readable", async () => {
  const account = await createAccount();
  const application = await createApplication({ applicantId: account.id });
  const sam = await signedIn(account);
  const claims = await (
    await sam.get(`/company/${(await createCompany()).slug}/claim`)
  ).submit({ email });
  const { link } = await waitForMail(email);

  const elsewhere = visitor();
  await elsewhere.request(link, { method: "HEAD" });
  const opened = await elsewhere.get(link);
  const { id, emailConfirmedAt } = await db().claim.findFirstOrThrow();
  expect(emailConfirmedAt).toBeNull();
  await opened.submit({});
  expect((await claims.submit({}, { button: "Send the link again" })).status).toBe(409);

  await (
    await (await signedIn(await createAdmin())).get(`/admin/claims/${id}`)
  ).submit({}, { button: "Approve" });
  expect((await sam.get("/dashboard/jobs")).path).toBe("/dashboard/jobs");
  expect((await sam.get(`/account/applications/${application.id}`)).text).toContain(
    application.coverLetter,
  );
  expect((await elsewhere.get(link)).status).toBe(404);
});

test("the queue counts the address that an invitation went to as a match", async () => {
  const { id: companyId } = await createCompany({ email: "looms@example.org", website: null });
  const { id: claimantId } = await createAccount();
  await db().claim.create({
    data: { companyId, claimantId, email: "looms@example.org", emailConfirmedAt: new Date() },
  });
  const queue = await (await signedIn(await createAdmin())).get("/admin/claims");
  expect(queue.texts("tbody tr")).toEqual([expect.stringContaining("Matches our record")]);
});

test("a claim that cannot be saved says so, and keeps what was typed", async () => {
  const sam = await signedIn(await createAccount());
  const form = await sam.get(`/company/${(await createCompany()).slug}/claim`);
  await db().$executeRaw`ALTER TABLE claims ADD CONSTRAINT no_claims CHECK (false)`;
  onTestFinished(
    async () => void (await db().$executeRaw`ALTER TABLE claims DROP CONSTRAINT no_claims`),
  );
  const answer = await form.submit({ email });
  expect(answer.text).toMatch(/Claim failed.*Please try again later\./);
  expect([answer.status, answer.value("email")]).toEqual([500, email]);
});

test("the dialog offers a personal account's address only if it is the company's", async () => {
  const path = `/company/${(await createCompany({ email, website: null })).slug}/claim`;
  const invited = await signedIn(await createAccount({ email }));
  expect((await invited.get(path)).value("email")).toBe(email);
  expect((await (await signedIn(await createAccount())).get(path)).value("email")).toBeFalsy();
});
