import { expect, test } from "vitest";
import { sampleXlsx, unzip, zipOf } from "#tests/support/sample-files";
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
  const parts = await unzip(await sampleXlsx({ List: rows }));
  const file = await zipOf({
    ...parts,
    "xl/workbook.xml": String(parts["xl/workbook.xml"]).replace(
      "<sheets>",
      `${workbookSettings}$&`,
    ),
    "xl/sharedStrings.xml": texts,
    "xl/styles.xml": styles,
  });
  const [sheet] = await readWorkbook(file, () => {});
  return sheet.rows;
}

test.each([
  ['<c t="s"><v>0</v></c>', "Taw & Yeo"],
  ['<c t="s"><v>1</v></c>', "Café Works"],
  ['<c t="s"><v>2</v></c>', "One\ntwo _x0041_"],
  ['<x:c t="inlineStr"><x:is><x:t><![CDATA[A<B]]></x:t></x:is></x:c>', "A<B"],
  ['<c t="str"><f>A1&amp;B1</f><v>Joined</v></c>', "Joined"],
  ['<c t="b"><v>1</v></c>', "true"],
  ["<c><v>1.63296E+9</v></c>", "1632960000"],
  ['<c s="1"><v>46300.75</v></c>', "2026-10-05"],
  ['<c s="2"><v>46300</v></c>', "2026-10-05"],
  ['<c s="3"><v>46300</v></c>', "46300"],
  ['<c s="1"><v>1632960123</v></c>', "1632960123"],
  ['<c t="d"><v>2026-10-05T00:00:00</v></c>', "2026-10-05"],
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
