import { expect, test } from "vitest";
import { edited, sampleDocx, sampleXls, sampleXlsx } from "#tests/support/sample-files";
import { companyList } from "./company-columns";
import { companyImporter } from "./company-list.server";
import { planImport } from "./import-plan.server";
import { mapColumns } from "~/features/spreadsheets/map-columns.server";
import { readList } from "~/features/spreadsheets/importer";
import { readSheet } from "~/features/spreadsheets/read-sheet.server";

async function plan(file: string | Buffer, mappings: string[] = []) {
  const sheet = await readSheet(Buffer.from(file), companyList);
  const list = await readList(companyImporter, mapColumns(sheet, mappings, companyList));
  return { ...list, ...(await planImport(list, companyImporter.choices)) };
}

const clean =
  "name,sector,town,postcode,phone,founded\n" +
  "Café Ørsted,Aerospace & Marine,Bideford,EX39 2QQ,01632960123,1998\n" +
  '"Taw, Yeo & Co",,,,,\n';
const companies = [
  {
    name: "Café Ørsted",
    sector: "Aerospace & Marine",
    town: "Bideford",
    postcode: "EX39 2QQ",
    phone: "01632960123",
    founded: 1998,
  },
  { name: "Taw, Yeo & Co", sector: null, town: null, postcode: null, phone: null, founded: null },
];
const split = (by: string) => clean.replace(/,(?! )/g, by);
const headings = ["Company Name", "Industry", "Town/City", "Post Code", "Tel.", "Established"];

test.each<[string, () => string | Buffer | Promise<Buffer>]>([
  ["a clean file", () => clean],
  ["semicolons in Windows-1252", () => Buffer.from(split(";"), "latin1")],
  ["tabs in UTF-16", () => Buffer.from(`\ufeff${split("\t")}`, "utf16le")],
  ["a title that could be a heading", () => `Company\nMembers, 2026\n\n${clean}`],
  ["capitals", () => clean.replace(/^.*|Aero.*QQ/g, (text) => text.toUpperCase())],
  ["a phone with no zero", () => clean.replace("01632960123", "1632960123")],
  ["numbers with decimals", () => clean.replace("01632960123,1998", "1632960123.0,1998.0")],
  ["a year with a thousands space", () => clean.replace("1998", "1\u00a0998")],
  ["a year in scientific form", () => clean.replace("1998", "1.998E+03")],
  ["a line of marks after the list", () => `${clean}\`\`\`\n`],
  ["words for nothing", () => clean.replace(",,,,,", ",N/A,-,none,tbc,#N/A")],
  ["repeated headings", () => clean.replace(/^(.*\n)(.*\n)/, "$1$2$1")],
  [
    "a workbook whose list is on its second sheet",
    () =>
      sampleXlsx({
        Notes: [["Company"], ["Kept by the membership secretary"]],
        Members: [
          ["Members"],
          [],
          headings,
          ["Café Ørsted", "aerospace and marine", "bideford", "ex392qq", 1632960123, 1998],
          [null, null],
          ["Taw, Yeo & Co"],
        ],
      }),
  ],
])("%s gives the same companies", async (_, make) => {
  expect((await plan(await make())).companies).toMatchObject(companies);
});

test.each([
  ["Phone", "4.41633E+11", "has rounded this number"],
  ["Phone", "ask Jo", "Enter a phone number"],
  ["Team size", "05-Oct", "turned this into a date"],
  ["Year founded", "1998-2005", "Enter one year"],
  ["Postcode", "EX31", "Enter a full postcode"],
  ["Website", "javascript:alert(1)", "Enter a web address"],
  ["Town", "#REF!", "formula's error"],
  ["Town", "\u001b[32mLynton", "garbled"],
  ["Town", "CafÃ©", "garbled"],
])("%s %s is left blank, and named with its row and the cause", async (heading, value, cause) => {
  const { rows, companies } = await plan(`Name,${heading}\n\nAcme,${value}\n`);
  expect(companies).toEqual((await plan("Name\nAcme")).companies);
  expect(rows).toMatchObject([{ number: 3, outcome: "new", needsLook: true }]);
  expect(rows[0]!.notes[0]).toContain(`${heading} “${value}”: `);
  expect(rows[0]!.notes[0]).toContain(cause);
});

test("rows that have slipped, lost their name or are only a total are not imported", async () => {
  const { rows } = await plan("Name,Town\nTaw, Yeo,Bideford\n,Lynton\nTotal Kites,Lynton\nTotal,3");
  expect(rows.map(({ outcome, notes }) => `${outcome}: ${notes[0]}`)).toEqual([
    expect.stringContaining("wrong: “Bideford” is under no heading"),
    "wrong: Company name is missing.",
    expect.stringContaining("new: "),
    expect.stringContaining("wrong: This looks like a note or a total"),
  ]);
});

test.each([
  ["CompanyStatus", "Active - Proposal to Strike off", "Dissolved"],
  ["company_status", "active", "converted-closed"],
  ["company_status", "Active", "Liquidation"],
  ["charity_registration_status", "Registered", "Removed"],
])("under %s, %s is imported and %s is left out", async (heading, live, gone) => {
  const { rows, companies } = await plan(`Name,${heading}\nAcme,${live}\nForge,${gone}`);
  expect(companies).toMatchObject([{ name: "Acme" }]);
  expect(rows[1]).toMatchObject({ outcome: "dissolved", notes: [expect.stringContaining(gone)] });
});

test("a name that starts as a footnote does is still a company", async () => {
  const { rows } = await plan("Name\nPrinted Textiles\nEnd of the Road Cafe\nPrinted on 1 March");
  expect(rows.map(({ outcome }) => outcome)).toEqual(["new", "new", "wrong"]);
});

test("a formula's error in a workbook is reported, and not read as a blank", async () => {
  const name = '<row r="1"><c r="A1" t="str"><v>Name</v></c></row>';
  const error = '<row r="2"><c r="A2" t="e"><f>B9</f><v>#REF!</v></c></row>';
  const { rows } = await plan(await sampleXlsx({ List: name + error }));
  expect(rows).toMatchObject([{ notes: [expect.stringContaining("formula's error")] }]);
});

test("address lines are joined, and whatever is not read is named", async () => {
  const { companies, unread } = await plan(
    await sampleXlsx({
      List: [
        ["Our members"],
        ["Name", "Company", "Address 1", "Address 2", "Fee"],
        ["Jo Bloggs", "Acme", "Unit 1", "Example Park", 50],
      ],
      Lapsed: [["Name"], ["Old Works"]],
    }),
  );
  expect(companies).toMatchObject([{ name: "Acme", address: "Unit 1, Example Park" }]);
  expect(unread).toEqual([
    "Columns: “Name”, “Fee”.",
    "Rows above the headings: “Our members”.",
    "Other sheets: “Lapsed”.",
  ]);
});

test("a hidden sheet is named and not read, however many headings it has", async () => {
  const file = await sampleXlsx({
    Old: [
      ["Name", "Town"],
      ["Old Works", "Lynton"],
    ],
    Members: [["Name"], ["Acme"]],
  });
  const { companies, unread } = await plan(
    await edited(file, "xl/workbook.xml", "<sheet ", '$&state="hidden" '),
  );
  expect(companies).toMatchObject([{ name: "Acme" }]);
  expect(unread).toEqual(["Hidden sheets: “Old”."]);
});

test.each([
  [
    "Companies House",
    "CompanyName, CompanyNumber,RegAddress.CareOf,RegAddress.AddressLine1, RegAddress.AddressLine2,RegAddress.PostTown,RegAddress.PostCode,IncorporationDate,URI\n" +
      "ACME LTD,00000001,,1 Quay,West,BIDEFORD,EX39 2QQ,11/09/2012,http://example.com/1",
    { name: "ACME LTD", town: "Bideford", founded: 2012, website: null },
  ],
  [
    "the Charity Commission",
    "charity_name\tcharity_contact_address1\tcharity_contact_address5\tcharity_contact_postcode\tcharity_contact_phone\tcharity_contact_email\tcharity_activities\n" +
      "ACME TRUST\t1 Quay\tWest\tEX39 2QQ\t01632960123\ta@example.com\tMends boats.",
    {
      name: "ACME TRUST",
      phone: "01632960123",
      email: "a@example.com",
      description: "Mends boats.",
    },
  ],
])("a list from %s is understood", async (_, file, company) => {
  expect((await plan(file)).companies).toMatchObject([
    { ...company, address: "1 Quay, West", postcode: "EX39 2QQ" },
  ]);
});

test.each([
  ["Our traders\n\nTrader,Where,Fee\nAcme,Lynton,5", ["trader=name", "Where=Town"]],
  ["Name,Trader,Town\nA contact,Acme,Lynton", ["Trader=Company name"]],
  ["Name,,Phone\nAcme,Lynton,ask", ["B=Town", "Phone="]],
])("%j is read with the columns %j", async (file, mappings) => {
  expect((await plan(file, mappings)).companies).toMatchObject([{ name: "Acme", town: "Lynton" }]);
});

test.each([
  [[], "No column is headed “Company name”. The columns are “Trader”, “Where”."],
  [["Shop=Name"], "THEIRS is one of: “Trader”, “Where”"],
  [["Trader=Colour"], "OURS is one of: Company name, Sector"],
  [["Trader=Name", "Where=Name"], "“Trader” and “Where” are each read as “Company name”"],
])("the columns %j are refused with advice", async (mappings, advice) => {
  await expect(plan("Trader,Where\nAcme,Lynton", mappings)).rejects.toThrow(advice);
});

test("other work gets a turn while a long list is checked", async () => {
  const sheet = await readSheet(Buffer.from(manyRows(20_000).join("\n")), companyList);
  const other = new Promise((done) => setImmediate(done, "other"));
  const checking = readList(companyImporter, sheet);
  expect(await Promise.race([checking, other])).toBe("other");
  await checking;
});

const manyRows = (count: number) => [["Name"], ...Array.from({ length: count }, () => ["Acme"])];
const padded = () => sampleXlsx({ List: " ".repeat(33 * 1024 * 1024) });

/** A bomb whose table of contents says that every part is tiny. */
async function lyingBomb() {
  const zip = await sampleXlsx({ List: " ".repeat(1024 * 1024) });
  zip.writeUInt32LE(100, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

test.each<[string, () => string | Buffer | Promise<Buffer>, string]>([
  ["nothing", () => "\r\n,,\r\n", "This file is empty."],
  ["only headings", () => "Name,Town\n", "no companies below them"],
  ["no headings", () => "Acme,Bideford\n", "Row 1 starts “Acme, Bideford”"],
  ["an old Excel file", sampleXls, "old Excel file"],
  ["a Word document", () => sampleDocx(), "is not an Excel workbook"],
  ["20,001 rows", () => manyRows(20_001).join("\n"), "more than 20,000 rows"],
  ["a long workbook", () => sampleXlsx({ List: manyRows(20_100) }), "more than 20,000 rows"],
  ["over 20 MB", () => Buffer.alloc(20 * 1024 * 1024 + 1, "a"), "over 20 MB"],
  ["a zip bomb", padded, "too big to open"],
  ["a zip bomb that lies about its size", lyingBomb, "damaged"],
  [
    "one cell in a workbook's far corner",
    () => sampleXlsx({ List: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    "Row 1048576 starts",
  ],
  ["endless empty rows", () => sampleXlsx({ List: "<row/>".repeat(200_001) }), "is empty"],
  ["endless elements", () => sampleXlsx({ List: "<v/>".repeat(1_500_001) }), "is empty"],
  ["a row beyond any workbook", () => sampleXlsx({ List: '<row r="1e9"/>' }), "is empty"],
])("%s is refused with advice", async (_, make, advice) => {
  await expect(plan(await make())).rejects.toThrow(advice);
});

test("exactly 20,000 rows are read", async () => {
  const { rows } = await readSheet(Buffer.from(manyRows(20_000).join("\n")), companyList);
  expect(rows).toHaveLength(20_000);
});
