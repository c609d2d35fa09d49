import { expect, test } from "vitest";
import { edited, sampleXlsx } from "#tests/support/sample-files";
import { readWorkbook } from "./workbook.server";

const texts = `<sst>
  <si><t xml:space="preserve"> Taw &amp; Yeo </t></si>
  <si><r><rPr><b/></rPr><t>Caf&#233;</t></r><r><t> Works</t></r><rPh><t>kafe</t></rPh></si>
  <si><t>One_x000A_two _x005F_x0041_</t></si>
</sst>`;
const styles = `<styleSheet>
  <numFmts>
    <numFmt numFmtId="164" formatCode="[$-809]dd\\ mmm"/>
    <numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/>
  </numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>
</styleSheet>`;

async function read(rows: string, workbookSettings = "") {
  const parts = { "xl/sharedStrings.xml": texts, "xl/styles.xml": styles };
  const file = await sampleXlsx({ List: rows }, parts);
  const [sheet] = await readWorkbook(
    await edited(file, "xl/workbook.xml", "<sheets>", `${workbookSettings}$&`),
  );
  return sheet.rows;
}

test.each([
  ['<c t="s"><v>0</v></c>', "Taw & Yeo"],
  ['<c t="s"><v>1</v></c>', "Café Works"],
  ['<c t="s"><v>2</v></c>', "One\ntwo _x0041_"],
  ['<x:c t="inlineStr"><x:is><x:t><![CDATA[A<B]]></x:t></x:is></x:c>', "A<B"],
  ['<c t="str"><f>A1&amp;B1</f><v>Joined</v></c>', "Joined"],
  ['<c t="inlineStr"><v>Once</v><is><t>Once</t></is></c>', "Once"],
  ['<c t="inlineStr"><is><t>Café 坚 😀</t></is></c>', "Café 坚 😀"],
  ['<c t="str"><f>A1</f><v>Café &amp; 坚</v></c>', "Café & 坚"],
  ['<c t="e"><f>B9</f><v>#REF!</v></c>', "#REF!"],
  ['<c t="b"><v>1</v></c>', "true"],
  ["<c><v>1.63296E+9</v></c>", "1632960000"],
  ['<c s="1"><v>46300.75</v></c>', "2026-10-05"],
  ['<c s="2"><v>46300</v></c>', "2026-10-05"],
  ['<c s="3"><v>46300</v></c>', "46300"],
  ['<c s="1"><v>1632960123</v></c>', "1632960123"],
  ['<c t="d" s="1"><v>2026-10-05T00:00:00</v></c>', "2026-10-05"],
])("%s is read as %j", async (cell, text) => {
  expect(await read(`<row>${cell}</row>`)).toEqual([{ number: 1, cells: [text] }]);
});

test("an old Mac's dates count from 1904", async () => {
  const [row] = await read('<row><c s="1"><v>0</v></c></row>', '<workbookPr date1904="1"/>');
  expect(row.cells).toEqual(["1904-01-01"]);
});

test("rows and cells keep their places, stated or not", async () => {
  const rows = `<row r="3"><c r="B3"><v>1</v></c><c><v>2</v></c><c r="Z3" s="1"/></row>
    <row/><row><c><v>3</v></c></row>`;
  expect(await read(rows)).toEqual([
    { number: 3, cells: ["", "1", "2"] },
    { number: 5, cells: ["3"] },
  ]);
});

test("a cell whose text is missing is not read as a blank", async () => {
  await expect(read('<row><c t="s"><v>9</v></c></row>')).rejects.toThrow("damaged");
});

test("formatting in Excel's last row and column is not part of the list", async () => {
  const rows = `<row r="1"><c r="A1"><v>1</v></c><c r="XFD1" s="1"/></row>
    <row r="1048576" s="1" customFormat="1"><c r="A1048576" s="1"/></row>`;
  expect(await read(rows)).toEqual([{ number: 1, cells: ["1"] }]);
});

test.each([
  ["xl/workbook.xml", "<sheet ", '$&state="hidden" ', [], 4],
  ["xl/workbook.xml", "<sheet ", '$&state="veryHidden" ', [], 4],
  ["xl/worksheets/sheet1.xml", '<row r="1"', '$& hidden="1"', [["c", "d"]], 2],
  [
    "xl/worksheets/sheet1.xml",
    "<sheetData>",
    '<cols><col min="2" max="2" hidden="1"/></cols>$&',
    [["a"], ["c"]],
    2,
  ],
])(
  "what is hidden in %s by %s%s is counted, and not read",
  async (part, from, to, shown, hidden) => {
    const file = await sampleXlsx({ List: [[..."ab"], [..."cd"]] });
    const [sheet] = await readWorkbook(await edited(file, part, from, to));
    expect([sheet.rows.map(({ cells }) => cells), sheet.hidden]).toEqual([shown, hidden]);
  },
);
