import { utils, write } from "@e965/xlsx";
import { expect, test } from "vitest";
import { createAdmin, createJob } from "#tests/support/factories";
import { signedIn, visitor } from "#tests/support/person";
import { companyList } from "~/features/imports/company-columns";
import { companyImporter } from "~/features/imports/company-list.server";
import { readList } from "~/features/spreadsheets/importer";
import { readSheet } from "~/features/spreadsheets/read-sheet.server";
import { rowsOf } from "~/features/spreadsheets/sheet";
import { jobSheet } from "~/features/sources/spreadsheet/job-columns";
import { readJobRows } from "~/features/sources/spreadsheet/read-job-rows.server";
import { db } from "~/platform/db.server";

const workbook = (...rows) =>
  write(utils.book_new(utils.aoa_to_sheet(rows)), { type: "buffer", bookType: "xlsx" });
const read = async (file) =>
  (await readJobRows([...rowsOf(await readSheet(Buffer.from(file), jobSheet))])).items;
const linked = (label, Target) => ({ t: "s", v: label, l: { Target } });

async function preview(...rows) {
  const admin = await signedIn(await createAdmin());
  const file = new File([rows.join("\n")], "jobs.csv");
  return (await admin.get("/admin/jobs/import")).submit({ file });
}

test("a value that cannot be read costs only itself, and the preview says so", async () => {
  const page = await preview(
    "Job title,Employer,Town,Link,Postcode,Closing date,Start time,Finish time,Level,Pay,Description",
    "Baker,Works,Bideford,example.org/1,EX39,soon,early,late,high,#REF!,<p>Bake&nbsp;bread.</p>",
    "Cook,Works,Bideford,example.org/2,,Ongoing,9:00,5:00,,,",
  );
  const [baker, cook] = page.texts("tbody tr").filter((row) => /Row \d/.test(row));
  expect(baker.match(/left out/g)).toHaveLength(5);
  expect(cook).toContain("were read as 09:00 to 17:00");
  await page.submit({}, { button: "Import 2 jobs" });
  expect(await db().job.findMany({ orderBy: { title: "asc" } })).toMatchObject([
    { title: "Baker", description: "Bake bread.", postcode: null, deadline: null, salary: null },
    { title: "Cook", hoursFrom: "09:00", hoursTo: "17:00", deadline: null },
  ]);
});

test("a full or part time job is found, and counted, under both", async () => {
  await createJob({ title: "Welder", jobType: "Full-time" });
  const page = await preview(
    "Job title,Employer,Town,Link,Job type",
    "Baker,Works,Bideford,example.org/1,Full or part time",
  );
  await page.submit({}, { button: "Import 1 job" });
  const found = async (type) => (await visitor().get(`/careers?type=${type}`)).text;
  expect(await found("Full-time")).toContain("Baker");
  expect(await found("Part-time")).toContain("Baker");
  expect(await found("Part-time")).not.toContain("Welder");
  expect(await found("Contract")).not.toContain("Baker");
  expect((await visitor().get("/careers")).texts("[name=type] option")).toEqual(
    expect.arrayContaining(["Full-time (2)", "Part-time (1)"]),
  );
});

test("a workbook's link leads to its target, whatever its label", async () => {
  const links = [
    linked("Apply", "https://example.org/1?a=1&b=2"),
    linked("example.org", "https://example.org/2#apply"),
    { t: "s", v: "Apply", f: 'HYPERLINK("https://example.org/3","Apply")' },
    { t: "s", v: "example.org", f: 'HYPERLINK("https://example.org/"&$A5,"example.org")' },
    { f: 'HYPERLINK("https://example.org/5")' },
    { t: "s", v: "example.org", f: 'HYPERLINK(VLOOKUP(A7,X:Y,2),"example.org")' },
    linked("Apply", "javascript:alert(1)"),
  ];
  const items = await read(
    workbook(
      ["Job title", "Employer", "", "Town", "Link"],
      ...links.map((link) => ["Baker", "Works", "", "Bideford", link]),
      [linked("Cook", "https://example.org/8"), "Works", "", "Bideford"],
    ),
  );
  expect(items.map(({ advert, problems }) => advert?.applyUrl ?? problems.join())).toEqual([
    "https://example.org/1?a=1&b=2",
    "https://example.org/2#apply",
    "https://example.org/3",
    "https://example.org/Baker",
    "https://example.org/5",
    expect.stringContaining("formula cannot be followed"),
    expect.stringContaining("Enter a web address"),
    "https://example.org/8",
  ]);
});

test("so does a formula in a CSV file, and a member's website", async () => {
  const csv =
    'Job title,Employer,Town,Link\nBaker,Works,Bideford,"=HYPERLINK(""https://example.org/1"",""Apply"")"';
  expect(await read(csv)).toMatchObject([{ advert: { applyUrl: "https://example.org/1" } }]);
  const members = workbook(
    ["Company", "Website"],
    ["Works", linked("Visit", "https://example.org/works")],
  );
  const { rows } = await readList(companyImporter, await readSheet(members, companyList));
  expect(JSON.stringify(rows)).toContain('"website":"https://example.org/works"');
});

test("Excel's numbers for a date, for 24:00 and for 8.30 are understood", async () => {
  const start = ["Baker", "Works", "Bideford", "example.org/1"];
  const time = (hours) => ({ t: "n", v: hours / 24, z: "[h]:mm:ss" });
  const items = await read(
    workbook(
      ["Job title", "Employer", "Town", "Link", "Closing date", "Start time", "Finish time"],
      [...start, 46_458, time(16), time(24)],
      [...start, "12/03/2027 5pm", 8.3, 4.3],
    ),
  );
  const deadline = new Date("2027-03-12");
  expect(items).toMatchObject([
    { advert: { deadline, hoursFrom: "16:00", hoursTo: "00:00" } },
    { advert: { deadline, hoursFrom: "08:30", hoursTo: "16:30" } },
  ]);
});

test("a reference is the same however its number was saved, and a ruled line is not a job", async () => {
  const row = (reference) => `Baker,Works,Bideford,example.org/1,${reference}`;
  const rows = ["101", "101.0", "1.01E+02", "1.23457E+11"].map(row);
  const items = await read(["Job title,Employer,Town,Link,Ref", "---,---,,,-", ...rows].join("\n"));
  expect(items).toHaveLength(4);
  expect(new Set(items.slice(0, 3).map(({ reference }) => reference)).size).toBe(1);
  expect(items[3].notes).toEqual([expect.stringContaining("It was rounded")]);
});
