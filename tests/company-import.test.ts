import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accessibilityProblems } from "#tests/support/axe";
import { expectToSee, openBrowser } from "#tests/support/browser";
import { scratchDirectory } from "#tests/support/database";
import { createAdmin, createCompany } from "#tests/support/factories";
import { runMakers } from "#tests/support/makers";
import { signedIn } from "#tests/support/person";
import { samplePng, sampleXlsx } from "#tests/support/sample-files";
import { storedKeys } from "#tests/support/traces";
import { db } from "~/platform/db.server";

const start = "/admin/companies/import";
const list = [
  ["Company Name", "Sector", "Phone", "Fee"],
  ["Old Works", "Electronics", null, 50],
  ["#REF!", "Boats", null, 50],
  ...Array.from({ length: 60 }, (_, n) => [`New Works ${n}`, "Boats", 1632960123, 50]),
];
const csv = list.map((row) => row.join()).join("\r\n");

test("without JavaScript, an admin previews a workbook, maps a sector and imports", async () => {
  await createCompany({ name: "Old Works", sector: "Electronics" });
  const admin = await createAdmin();
  const page = await openBrowser({ as: admin });
  await page.goto(start);
  await page.getByRole("button", { name: "Reject non-essential" }).click();
  const buffer = await sampleXlsx({ Members: list });
  await page.getByLabel("Spreadsheet").setInputFiles({ name: "list.xlsx", mimeType: "", buffer });
  await page.getByRole("button", { name: "Preview" }).click();

  await expectToSee(page, "Old Works is on the site already.");
  await expectToSee(page, "Columns: “Fee”.");
  await page.getByRole("link", { name: "1 Wrong" }).click();
  await expectToSee(page, "Company name “#REF!”: This is a formula's error");
  expect(await page.locator("tbody tr").count()).toBe(1);
  await page.getByRole("link", { name: "Show every row" }).click();

  await page.getByLabel("“Boats”, in 61 rows").selectOption("Aerospace & Marine");
  await page.getByRole("button", { name: "Update the preview" }).click();
  await page.getByRole("link", { name: "Next" }).click();
  await expectToSee(page, /New Works 59[^]*Aerospace & Marine · 01632960123/);
  expect(await db().company.count()).toBe(1);

  await page.getByRole("button", { name: "Leave out row 63" }).click();
  await expectToSee(page, "Import 59 companies");
  await page.getByRole("button", { name: "Put back row 63" }).click();

  await page.getByLabel("List the 60 companies that would stay unlisted").check();
  await page.getByRole("button", { name: "Import 60 companies" }).click();
  await expectToSee(page, "Imported 60 companies");
  const listed = { sector: "Aerospace & Marine", isListed: true };
  expect(await db().company.count({ where: listed })).toBe(60);
  expect(await db().activity.findMany()).toMatchObject([{ actorId: admin.id }]);
  expect(await storedKeys()).toEqual([]);
});

test("the template is read whole, and a file that cannot be read is refused", async () => {
  const ada = await signedIn(await createAdmin());
  const form = await ada.get(start);
  const upload = (...parts: BlobPart[]) => form.submit({ file: new File(parts, "list.csv") });
  const template = await form.follow("Download the template");

  const read = await upload(template.body, "Acme\r\n");
  expect(read.text).toContain("Import 1 company");
  expect(read.text).not.toContain("was not read");
  expect((await ada.get(`${read.path}?page=x&show=constructor`)).status).toBe(200);

  expect((await form.submit({})).text).toContain("Choose a CSV or Excel file.");
  expect((await upload("Acme,Lynton")).text).toContain("No column is headed “Company name”");
  expect((await upload(Buffer.alloc(20 * 1024 * 1024 + 1, "a"))).text).toContain("File too large");
});

async function preview(text: string) {
  const ada = await signedIn(await createAdmin());
  return (await ada.get(start)).submit({ file: new File([text], "list.csv") });
}

test("an admin says what the columns hold when none is recognised, and leaves a row out", async () => {
  const page = await preview("Trader,Where\nAcme,Lynton\nForge,Bideford");
  expect(page.text).toContain("No column is headed “Company name”");
  expect(page.text).toContain("Such as “Acme”");

  const twice = await page.submit({ column0: "Town", column1: "Town" });
  expect([twice.status, twice.value("column1")]).toEqual([400, "town"]);
  expect(twice.text).toContain("Choose the column that holds “Company name”");

  const read = await twice.submit({ column0: "Company name" });
  expect(read.text).toContain("“Where” as Town");
  const fewer = await read.submit({}, { form: "#choices", button: "Leave out row 2" });
  await fewer.submit({}, { form: "#choices", button: "Import 1 company" });
  expect(await db().company.findMany()).toMatchObject([{ name: "Forge", town: "Bideford" }]);
  expect(await db().listUpload.findMany()).toMatchObject([{ sheet: null, list: null }]);
});

test("nothing is imported from a preview whose columns have since been changed", async () => {
  const page = await preview("Name,Contact\nAcme,The manager");
  await page.submit({ column0: "Do not read", column1: "Company name" });
  const answer = await page.submit({}, { form: "#choices", button: "Import 1 company" });
  expect([answer.status, await db().company.count()]).toEqual([409, 0]);
});

test("adding a company under a name that is taken warns once, and loses nothing", async () => {
  await createCompany({ name: "Zoë’s Bolts & Nuts Ltd", town: "Lynton" });
  await createCompany({ name: "Forge", review: "rejected" });
  const form = await (await signedIn(await createAdmin())).get("/admin/companies/new");
  const logo = new File([await samplePng()], "logo.png");

  const warned = await form.submit({ name: "zoe's bolts and nuts", tagline: "Tight", logo });
  expect(warned.status).toBe(409);
  expect(warned.text).toContain("Zoë’s Bolts & Nuts Ltd (Lynton) is on the site already");
  expect(await db().company.count()).toBe(2);

  expect((await warned.submit({ town: "Bideford" })).text).toContain("Company added");
  expect(await db().company.findFirst({ where: { town: "Bideford" } })).toMatchObject({
    tagline: "Tight",
    logoId: expect.any(String),
  });
  // Going on with one name says nothing about another.
  await createCompany({ name: "Kite Works", deletedAt: new Date() });
  expect((await warned.submit({ name: "KiteWorks" })).text).toContain("was deleted from the site");
  expect((await form.submit({ name: "Forge" })).text).toContain("Company added");
});

test.each(["light", "dark"] as const)("axe finds nothing in the %s theme", async (colorScheme) => {
  const page = await openBrowser({ as: await createAdmin(), javaScriptEnabled: true, colorScheme });
  await page.goto(start);
  expect(await accessibilityProblems(page)).toEqual([]);

  const buffer = Buffer.from(csv.split("\n", 4).join("\n"));
  await page.getByLabel("Spreadsheet").setInputFiles({ name: "list.csv", mimeType: "", buffer });
  await page.getByRole("button", { name: "Preview" }).click();
  await page.getByText("Change how the columns are read").click();
  expect(await accessibilityProblems(page)).toEqual([]);
});

test("the command changes nothing on a dry run, and fails while a row is wrong", async () => {
  const folder = await scratchDirectory();
  const file = join(folder, "list.csv");
  await writeFile(file, csv);
  const settings = { DATABASE_URL: process.env.DATABASE_URL, DATA_DIR: folder };
  const run = (...options: string[]) =>
    runMakers(["import", "companies", file, ...options], settings);

  const dry = await run("--dry-run");
  expect(dry).toMatchObject({ status: 1, output: expect.stringContaining("Would import 61") });
  expect(dry.output).toContain("Row 3 | Wrong | #REF! | Company name “#REF!”");
  expect(await db().company.count()).toBe(0);

  await writeFile(file, csv.replace("#REF!,Boats,", "Odd Works,Boats,ask Jo"));
  expect(await run("--sector", "boats=AgriTech", "--list-all")).toMatchObject({
    status: 0,
    output: expect.stringContaining("Row 3 | New | Odd Works | AgriTech | Phone “ask Jo”"),
  });
  expect(await db().company.count({ where: { sector: "AgriTech", isListed: true } })).toBe(61);

  await createCompany({ name: "Acme", review: "rejected" });
  await writeFile(file, "Trader\nAcme\nForge");
  const { output } = await run("--column", "Trader=Company name", "--leave-out", "3");
  expect(output).toContain("Read “Trader” as Company name.");
  expect(output).toContain("Row 2 | New | Acme | A registration under this name was rejected");
  expect(output).toContain("Imported 1 company, leaving out 1 chosen row,");
});
