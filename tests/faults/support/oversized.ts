// Small files that ask for a great deal of memory or time. Some are just inside the site's limits.
import sharp from "sharp";
import { sampleDoc, sampleXlsx } from "#tests/support/sample-files";

const mebibyte = 1024 * 1024;

export function picture(width: number, height: number) {
  const create = { width, height, channels: 4, background: "#0b647380" } as const;
  return sharp({ create, limitInputPixels: false });
}

function rows(count: number, cells: (row: number) => string) {
  return Array.from({ length: count }, (_, at) => `<row r="${at + 1}">${cells(at + 1)}</row>`).join(
    "",
  );
}

function withPart(name: string, xml: string, sheet = "") {
  return sampleXlsx({ List: sheet }, { [name]: xml });
}

const withStrings = (xml: string, sheet?: string) =>
  withPart("xl/sharedStrings.xml", `<sst>${xml}</sst>`, sheet);
const withSheet = (xml: string) => sampleXlsx({ List: xml });
const columns = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export const workbooks: Record<string, () => Promise<Buffer>> = {
  "unpacks to 200 MB": () => withSheet(" ".repeat(200 * mebibyte)),
  "has one cell in the far corner": () =>
    withSheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
  "is a wide grid of blanks": () =>
    withSheet(rows(19_000, (row) => `<c r="GZ${row}"><v>1</v></c>`)),
  "is one endless text": () => withStrings(`<si><t>€${"&amp;".repeat(6 * mebibyte)}</t></si>`),
  "has 700,000 texts": () => withStrings(`<si><t>€${"a".repeat(25)}</t></si>`.repeat(700_000)),
  "repeats one long text in every cell": () =>
    withStrings(
      `<si><t> ${"a".repeat(30_000)} </t></si>`,
      rows(19_000, (row) => columns.map((at) => `<c r="${at}${row}" t="s"><v>0</v></c>`).join("")),
    ),
  "nests a million deep": () => withSheet("<a>".repeat(1_400_000) + "</a>".repeat(1_400_000)),
  "has two million attributes": () =>
    withSheet(`<row ${Array.from({ length: 2_000_000 }, (_, at) => `a${at}=""`).join(" ")}/>`),
  "has 190,000 styles": () =>
    withPart(
      "xl/styles.xml",
      `<styleSheet><cellXfs>${'<xf numFmtId="1"><alignment/></xf>'.repeat(190_000)}</cellXfs></styleSheet>`,
    ),
};

/** A Word 97 file of 7 MB whose sectors link backwards, so that each starts a chain of its own. */
export function tangledDoc() {
  const file = Buffer.concat([sampleDoc().subarray(0, 512), Buffer.alloc(109 * 128 * 512)]);
  file.writeUInt32LE(109, 44);
  for (let table = 0; table < 109; table++) file.writeUInt32LE(table, 76 + table * 4);
  for (let sector = 0; sector < 109 * 128; sector++) {
    file.writeInt32LE(sector === 0 ? -2 : sector - 1, 512 + sector * 4);
  }
  return file;
}

/** The longest list that the site takes, with every column filled. */
export function longestList() {
  const headings = [
    "Name",
    "Town",
    "Description",
    "Address",
    "Website",
    "Email",
    "Phone",
    "Founded",
  ];
  const company = (_, at: number) => [
    `Example Works ${at}`,
    "Bideford",
    "We make small parts for large machines, in a shed by the river. ".repeat(3),
    `${at} Example Road`,
    `https://works${at}.example.com`,
    `hello@works${at}.example.com`,
    "01632 960123",
    1998,
  ];
  return sampleXlsx({ List: [headings, ...Array.from({ length: 20_000 }, company)] });
}
