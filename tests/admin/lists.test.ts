import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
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
import { signedIn } from "#tests/support/person";
import { recordActivity } from "~/features/activity/record-activity.server";
import { db } from "~/platform/db.server";

const lists = ["profiles", "companies", "jobs", "stories", "applications", "activity", "mail"];

const rowsOf = (csv: { body: string }): string[][] => parse(csv.body, { bom: true }).slice(1);

test("each search and filter narrows a list and its export alike", async () => {
  const ada = await createAdmin();
  const admin = await signedIn(ada);
  const cafe = await createCompany({ name: "Café Ørsted", review: "pending" });
  const { company: forge } = await createEmployer({ name: "Taw Forge" });
  await createCompany({ name: "Gone", deletedAt: new Date() });
  const smith = await createJob({ companyId: forge.id, title: "Smith" });
  await createJob({ companyId: forge.id, title: "Striker", deadline: new Date("2020-01-01") });
  await createJob({ companyId: cafe.id, title: "Barista" });
  await createStory({ companyId: forge.id, title: "Anvil", content: "100% iron" });
  await createStory({ companyId: forge.id, title: "Later", publishedAt: new Date("2099-01-01") });
  const kit = await createAccount({ firstName: "Kit", ageBand: "school" });
  const sent = await createApplication({ jobId: smith.id, applicantId: kit.id, ageBand: "school" });
  await createApplication({ jobId: smith.id, applicantId: ada.id, status: "hired" });
  await recordActivity(ada.id, "company.approved", forge.id);
  await recordActivity(sent.applicantId, "application.submitted", sent.id);
  await recordActivity(kit.id, "company.blocked", cafe.id);

  for (const [address, only] of [
    ["activity?q=approved", "approved Taw Forge"],
    ["activity?q=ørsted&days=1", "blocked Café Ørsted"],
    [`activity?account=${kit.id}&about=company`, "blocked Café Ørsted"],
    [`activity?application=${sent.id}`, "sent their application for Smith"],
    ["activity?about=company&by=admins", "approved Taw Forge"],
    ["profiles?q=kit+sample", "Kit"],
    ["profiles?show=admins", "Ada"],
    ["profiles?age=school", "Kit"],
    [`profiles?company=${forge.id}`, "Erin"],
    ["companies?q=cafe", "Café Ørsted"],
    ["companies?show=unclaimed", "Café Ørsted"],
    ["companies?show=listed", "Taw Forge"],
    ["jobs?show=open", "Smith"],
    ["jobs?show=closed", "Striker"],
    [`jobs?company=${cafe.id}`, "Barista"],
    ["stories?q=%25", "Anvil"],
    ["stories?show=scheduled", "Later"],
    ["applications?q=kit+smith+forge", "Kit"],
    ["applications?status=hired", "Ada"],
  ] as const) {
    const page = await admin.get(`/admin/${address}`);
    const exported = rowsOf(await page.follow("Export CSV")).map((row) => row.join());
    expect(page.texts("tbody tr"), address).toEqual([expect.stringContaining(only)]);
    expect(exported, address).toEqual([expect.stringContaining(only)]);
  }
});

test("a list has fifty rows a page, and its logged export has them all", async () => {
  const admin = await signedIn(await createAdmin());
  await db().account.createMany({
    data: Array.from({ length: 520 }, (_, index) => ({
      email: `pupil${index}@example.com`,
      firstName: "=1+1",
      accountType: "personal",
    })),
  });

  const page = await admin.get("/admin/profiles?q=pupil&page=10");
  expect(page.texts("tbody tr")).toHaveLength(50);
  expect((await page.follow("Next")).texts("tbody tr")).toHaveLength(20);

  const rows = rowsOf(await page.follow("Export CSV"));
  expect(new Set(rows.map(([, , email]) => email)).size).toBe(520);
  expect(rows[0]?.[0]).toBe('="=1+1"');
  expect((await admin.get("/admin/activity")).text).toContain("exported profiles (520 rows)");
  expect(JSON.stringify(await db().activity.findMany())).not.toContain("pupil");
});

test("the figures' spreadsheet includes applications that have been deleted", async () => {
  const admin = await signedIn(await createAdmin());
  for (let count = 0; count < 4; count++) await createApplication({ status: "hired" });
  const { id } = await createApplication({ status: "hired" });
  await (await admin.get(`/admin/applications/${id}/delete`)).submit();

  const { body } = await admin.get("/admin/figures.csv");
  expect(parse(body, { bom: true, columns: true }).at(-1)).toMatchObject({
    "Sign-ups": "5",
    Applications: "5",
    "Outcome: Hired": "5",
  });
});

test.each(lists)("%s answers an odd address", async (list) => {
  const admin = await signedIn(await createAdmin());
  const odd = "page=-1&show=constructor&days=1e9&status=x&company=%27&q=%5C%25_%27";

  expect((await admin.get(`/admin/${list}?${odd}`)).text).toContain("Nothing matches");
  expect(rowsOf(await admin.get(`/admin/${list}.csv?${odd}`))).toEqual([]);
  expect((await admin.get(`/admin/${list}/unknown`)).status).toBe(404);
});

test("what an admin typed is saved if the company is claimed meanwhile, and its owner is told", async () => {
  const admin = await signedIn(await createAdmin());
  const company = await createCompany();
  const form = await admin.get(`/admin/companies/${company.id}/edit`);
  const { id: accountId, email } = await createAccount({ accountType: "business" });
  await db().membership.create({ data: { accountId, companyId: company.id, role: "owner" } });

  await form.submit({ tagline: "We make things" });

  expect(await db().company.findFirst()).toMatchObject({ tagline: "We make things" });
  expect((await waitForMail(email)).text).toContain("edited your company's profile");
});
