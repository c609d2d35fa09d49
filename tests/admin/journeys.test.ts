import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { expectToSee, openBrowser } from "#tests/support/browser";
import {
  createAccount,
  createAdmin,
  createApplication,
  createCompany,
  createEmployer,
  createJob,
  createStory,
} from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { signedIn, visitor } from "#tests/support/person";
import { db } from "~/platform/db.server";

/** Clicks each in turn, whether it is a link or a button. */
async function choose(page: Page, ...names: string[]) {
  for (const name of names) {
    const named = { name, exact: true };
    const main = page.locator("main");
    await main.getByRole("link", named).or(main.getByRole("button", named)).first().click();
  }
}

async function fill(page: Page, values: Record<string, string>) {
  for (const [name, value] of Object.entries(values)) await page.fill(`main [name=${name}]`, value);
}

async function statusOf(path: string) {
  return (await visitor().get(path)).status;
}

/** The whole log, oldest first, as the admin reads it. */
async function expectLog(page: Page, sentences: string[]) {
  await page.goto("/admin/activity?by=admins");
  const lines = await page.locator("tbody td:first-child").allInnerTexts();
  expect(lines.sort()).toEqual(sentences.map((sentence) => `Ada Sample ${sentence}`).sort());
}

test("an admin rejects a company, approves it after all, and clears a later flag", async () => {
  const erin = await createEmployer({ name: "Taw Forge", review: "pending" });
  const page = await openBrowser({ as: await createAdmin() });

  await page.goto("/admin");
  await choose(page, "1 new company to approve or reject", "Taw Forge", "Reject", "Reject company");
  await expectToSee(page, "Give a reason.");
  await fill(page, { reason: "Your website does not load." });
  await choose(page, "Reject company");
  expect((await waitForMail(erin.email, "could not approve")).text).toContain("does not load.");
  expect(await statusOf("/company/taw-forge")).toBe(404);

  await choose(page, "Approve after all");
  await fill(page, { reason: "Thank you for ringing." });
  await choose(page, "Approve company");
  expect((await waitForMail(erin.email, "has been approved")).text).toContain("for ringing.");
  expect(await statusOf("/company/taw-forge")).toBe(200);

  await db().company.updateMany({ data: { flag: "Renamed from A to B\nHanded over" } });
  await page.goto("/admin");
  await choose(page, "1 changed company to check", "Taw Forge", "That is fine: clear the flag");
  await page.goto("/admin");
  await expectToSee(page, "Nothing is waiting");

  await expectLog(page, [
    "rejected Taw Forge",
    "approved Taw Forge",
    "cleared the flag on Taw Forge",
  ]);
});

test("on launch day an admin adds a company, posts for it, invites it and hands it over", async () => {
  const heir = await createAccount();
  const page = await openBrowser({ as: await createAdmin() });

  await page.goto("/admin");
  await choose(page, "add one");
  await fill(page, { name: "Taw Forge", town: "Bideford" });
  await choose(page, "Add company", "List it anyway", "Edit profile");
  await fill(page, { email: "forge@example.com" });
  await choose(page, "Save profile");
  expect((await visitor().get("/makers-map")).text).toContain("Taw Forge");

  await choose(page, "Post a job");
  await fill(page, { title: "Smith", description: "Hit hot metal." });
  await choose(page, "Publish job");
  await expectToSee(page, "no owner to read applications");
  await fill(page, { applyUrl: "jobs.example.com/smith" });
  await choose(page, "Publish job", "Edit job");
  await fill(page, { salary: "£25k" });
  await choose(page, "Save changes");
  const advert = await visitor().get(new URL(page.url()).pathname.replace("/admin/jobs", "/job"));
  const { headers } = await visitor().get(advert.$("#apply a").attr("href"), {
    followRedirects: false,
  });
  expect(headers.get("location")).toBe("https://jobs.example.com/smith");

  await choose(page, "Close job", "Taw Forge", "Post a story");
  await fill(page, { title: "New anvil", content: "It is heavy." });
  await choose(page, "Publish", "Edit story");
  await fill(page, { content: "It is very heavy." });
  await choose(page, "Save changes");
  expect((await visitor().get("/news/new-anvil")).text).toContain("It is very heavy.");

  await choose(page, "Taw Forge", "Invite to claim", "Send invitation");
  const invitation = await waitForMail("forge@example.com", "Taw Forge has a page");
  expect(invitation.link).toMatch(/\/welcome\/[\w-]+$/);
  expect(invitation.text).toContain("remove the page");

  await choose(page, "Give it an owner");
  await fill(page, { email: heir.email });
  await choose(page, "Make them the owner");
  expect((await (await signedIn(heir)).get("/dashboard/jobs")).text).toContain("Smith");
  expect(await page.getByRole("link", { name: "Invite to claim" }).count()).toBe(0);

  await expectLog(page, [
    "added Taw Forge",
    "updated the profile of Taw Forge",
    "listed Taw Forge although its profile is short",
    "updated the profile of Taw Forge",
    "published the job Smith",
    "edited the job Smith",
    "closed the job Smith",
    "published the story New anvil",
    "edited the story New anvil",
    "invited Taw Forge to claim its page",
    "gave Taw Forge a new owner",
  ]);
});

test("an admin invites every unclaimed company at once, and finds those with no address", async () => {
  await createCompany({ name: "Taw Forge", email: "forge@example.com" });
  await createCompany({ name: "Otter Looms", email: "looms@example.com" });
  await createCompany({ name: "Quiet Works", email: null });
  const page = await openBrowser({ as: await createAdmin() });
  await page.goto("/admin/companies");
  await choose(page, "Invite", "Send 2 invitations");
  await expectToSee(page, "Nobody is left to email");
  await waitForMail("looms@example.com", "Otter Looms has a page");

  await choose(page, "this list");
  await expectToSee(page, /1 company[^]*Quiet Works/);
  await expectLog(page, [
    "invited Taw Forge to claim its page",
    "invited Otter Looms to claim its page",
  ]);
});

test("an admin finds a locked-out person, and looks after their account", async () => {
  const kit = await createAccount({ firstName: "Kit", lastName: "Locke" });
  await createApplication({ applicantId: kit.id });
  const page = await openBrowser({ as: await createAdmin() });

  await page.goto("/admin/profiles");
  await fill(page, { q: "locke" });
  await choose(page, "Search");
  await expectToSee(page, "1 profile");
  await choose(page, "Kit Locke", "Change email");
  await fill(page, { email: " Kit@Example.com " });
  await choose(page, "Change address", "Make it a business account");
  expect(await db().account.findUnique({ where: { email: "kit@example.com" } })).toMatchObject({
    accountType: "business",
  });

  const session = await signedIn(kit);
  await choose(page, "Make admin", "Give admin rights");
  expect((await session.get("/admin")).path).toBe("/admin");
  await choose(page, "Remove as admin", "Remove admin rights");
  expect((await session.get("/admin")).path).toBe("/");

  await choose(page, "Suspend", "Suspend account");
  expect((await session.get("/account")).path).toMatch(/^\/login/);
  await choose(page, "Restore", "Delete");
  await expectToSee(page, /This deletes, straight away:[^]*1 application/);
  await choose(page, "Delete account");
  expect(await db().application.count()).toBe(0);

  await choose(page, "Ada Sample", "Remove as admin", "Remove admin rights");
  await expectToSee(page, "This is the only admin");

  await expectLog(page, [
    "changed the email address of a deleted account",
    "gave a deleted account a business account",
    "made a deleted account an admin",
    "stopped a deleted account being an admin",
    "suspended a deleted account",
    "restored a deleted account",
    "deleted an account",
  ]);
});

test("an admin suspends and restores what is public, then deletes it", async () => {
  const { company } = await createEmployer({ name: "Taw Forge" });
  const job = await createJob({ companyId: company.id, title: "Smith" });
  await createStory({ companyId: company.id, title: "New anvil" });
  const [kit, lee] = [await createAccount({ firstName: "Kit" }), await createAccount()];
  await createApplication({ jobId: job.id, applicantId: kit.id });
  await createApplication({ jobId: job.id, applicantId: lee.id });
  const page = await openBrowser({ as: await createAdmin() });

  for (const [list, name, type, path] of [
    ["stories", "New anvil", "story", "/news/new-anvil"],
    ["jobs", "Smith", "job", `/job/${job.id}`],
    ["companies", "Taw Forge", "company", "/company/taw-forge"],
  ] as const) {
    await page.goto(`/admin/${list}`);
    await choose(page, name, "Suspend", `Suspend ${type}`);
    expect(await statusOf(path)).toBe(404);
    await choose(page, "Restore");
    expect(await statusOf(path)).toBe(200);
  }

  await choose(page, "2 Applications", "Kit Sample", "Delete", "Delete application");
  await waitForMail(kit.email, "has been closed");
  await page.goto(`/admin/jobs/${job.id}`);
  await choose(page, "Delete");
  await expectToSee(page, /It also deletes:[^]*1 application/);
  await choose(page, "Delete job");
  await waitForMail(lee.email, "has been closed");
  await page.goto(`/admin/companies/${company.id}`);
  await choose(page, "Delete");
  await expectToSee(page, /These will go:[^]*\n1 story\n/);
  await choose(page, "Delete company");
  await expectToSee(page, "No companies yet");

  await expectLog(page, [
    ...["the story New anvil", "a deleted job", "Taw Forge"].flatMap((name) => [
      `suspended ${name}`,
      `restored ${name}`,
    ]),
    "deleted an application",
    "deleted a job",
    "deleted Taw Forge",
  ]);
});

test("an admin retries undelivered mail, gives up on some, and exports the figures", async () => {
  const content = { subject: "Hello", text: "A private word", html: "" };
  const failed = {
    kind: "interview",
    content,
    failedAt: new Date(),
    lastError: "550 Mailbox full",
  };
  const addresses = ["full@example.com", "gone@example.com", "late@example.com"];
  await db().outboxMail.createMany({
    data: addresses.map((recipient) => ({ ...failed, recipient })),
  });
  const page = await openBrowser({ as: await createAdmin() });
  const row = (name: string) => page.getByRole("row", { name });

  await page.goto("/admin");
  await choose(page, "3 emails that could not be delivered");
  await expectToSee(page, "550 Mailbox full");
  expect(await page.content()).not.toContain("A private word");
  await row("full@").getByRole("button", { name: "Try again" }).click();
  await row("gone@").getByRole("button", { name: "Give up" }).click();
  await choose(page, "Retry all failed mail");
  await expect.poll(() => db().outboxMail.count({ where: { sentAt: { not: null } } })).toBe(2);

  await page.goto("/admin");
  await expectToSee(page, "1 sign-up");
  const download = page.waitForEvent("download");
  await choose(page, "Export CSV");
  expect((await download).suggestedFilename()).toMatch(/^figures-.*\.csv$/);

  await expectLog(page, [
    "tried an undelivered email again",
    "gave up on an undelivered email",
    "tried an undelivered email again",
    "exported figures (12 rows)",
  ]);
});
