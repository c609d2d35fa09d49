import { buffer } from "node:stream/consumers";
import CFB from "cfb";
import PDFDocument from "pdfkit";
import sharp from "sharp";
import yauzl from "yauzl";
import yazl from "yazl";

const cvText = "Curriculum vitae of a fictional applicant";

export function samplePdf(text = cvText, options?: PDFKit.PDFDocumentOptions): Promise<Buffer> {
  const pdf = new PDFDocument(options);
  pdf.text(text).end();
  return buffer(pdf);
}

/** A PDF of exactly this many bytes. Readers ignore the white space at its end. */
export async function pdfOfSize(bytes: number): Promise<Buffer> {
  const padded = Buffer.alloc(bytes, " ");
  (await samplePdf()).copy(padded);
  return padded;
}

type Parts = Record<string, string | Buffer>;

export function zipOf(parts: Parts): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(parts)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

export async function unzip(bytes: Buffer): Promise<Record<string, Buffer>> {
  const zip = await yauzl.fromBufferPromise(bytes);
  const parts: Record<string, Buffer> = {};
  for await (const entry of zip.eachEntry()) {
    parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return parts;
}

const schemas = "http://schemas.openxmlformats.org";

function officeFile(mainPart: string, kind: string, parts: Parts): Promise<Buffer> {
  const listed = ["sharedStrings", "styles"]
    .filter((name) => `xl/${name}.xml` in parts)
    .map(
      (name) =>
        `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${name}+xml"/>`,
    );
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${schemas}/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Override PartName="/${mainPart}" ContentType="application/vnd.openxmlformats-officedocument.${kind}.main+xml"/>
      ${listed.join("")}
    </Types>`,
    "_rels/.rels": `<Relationships xmlns="${schemas}/package/2006/relationships">
      <Relationship Id="r1" Type="${schemas}/officeDocument/2006/relationships/officeDocument" Target="${mainPart}"/>
    </Relationships>`,
    ...parts,
  });
}

export function sampleDocx(text = cvText, extraParts: Parts = {}): Promise<Buffer> {
  return officeFile("word/document.xml", "wordprocessingml.document", {
    "word/document.xml": `<document xmlns="${schemas}/wordprocessingml/2006/main">
      <body><p><r><t>${text}</t></r></p></body>
    </document>`,
    ...extraParts,
  });
}

type Cell = string | number | null;

function sheetXml(rows: Cell[][]): string {
  const cellXml = (cell: Cell, place: string) =>
    typeof cell === "string"
      ? `<c r="${place}" t="inlineStr"><is><t>${cell.replaceAll("&", "&amp;")}</t></is></c>`
      : `<c r="${place}"${cell === null ? "/>" : `><v>${cell}</v></c>`}`;
  const rowXml = (cells: Cell[], row: number) =>
    cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${row}`));
  return rows
    .map((cells, at) => `<row r="${at + 1}">${rowXml(cells, at + 1).join("")}</row>`)
    .join("");
}

/** A workbook. Each sheet is its rows, or the XML of its rows. */
export function sampleXlsx(
  sheets: Record<string, Cell[][] | string> = {},
  extraParts: Parts = {},
): Promise<Buffer> {
  const main = `xmlns="${schemas}/spreadsheetml/2006/main"`;
  const relationships = `${schemas}/officeDocument/2006/relationships`;
  const each = (write: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join("");
  return officeFile("xl/workbook.xml", "spreadsheetml.sheet", {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relationships}"><sheets>
      ${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}
    </sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${schemas}/package/2006/relationships">
      ${each((_, id) => `<Relationship Id="r${id}" Type="${relationships}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}
    </Relationships>`,
    ...Object.fromEntries(
      Object.values(sheets).map((rows, index) => [
        `xl/worksheets/sheet${index + 1}.xml`,
        `<worksheet ${main}><sheetData>${typeof rows === "string" ? rows : sheetXml(rows)}</sheetData></worksheet>`,
      ]),
    ),
    ...extraParts,
  });
}

/** The same Office file, with the first match in one of its parts replaced. */
export async function edited(
  file: Buffer,
  part: string,
  from: string,
  to: string,
): Promise<Buffer> {
  const parts = await unzip(file);
  return zipOf({ ...parts, [part]: String(parts[part]).replace(from, to) });
}

/** A small DOCX that unpacks to 64 MiB. */
export function zipBomb(): Promise<Buffer> {
  return sampleDocx(cvText, { "word/media/zeros.bin": Buffer.alloc(64 * 1024 * 1024) });
}

const none = 0xffffffff;
const endOfChain = 0xfffffffe;

/**
 * The container of old Office files, with an empty stream of this name. Another stream can be put
 * a level down, where an embedded document goes.
 */
function compoundFile(stream: string, embedded?: string): Buffer {
  const header = Buffer.alloc(512, 0xff).fill(0, 0, 76);
  header.write("d0cf11e0a1b11ae1", "hex");
  header.write("3e000300feff09000600", 24, "hex");
  const fields = { 44: 1, 48: 1, 56: 4096, 60: endOfChain, 68: endOfChain, 76: 0 };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));

  const links = Buffer.alloc(512, 0xff);
  links.writeUInt32LE(0xfffffffd, 0);
  links.writeUInt32LE(endOfChain, 4);

  const directory = Buffer.alloc(512);
  const entries = [
    { name: "Root Entry", type: 5, next: none, child: 1 },
    { name: "Objects", type: 1, next: 2, child: embedded ? 3 : none },
    { name: stream, type: 2, next: none, child: none },
    ...(embedded ? [{ name: embedded, type: 2, next: none, child: none }] : []),
  ];
  entries.forEach(({ name, type, next, child }, index) => {
    const entry = directory.subarray(index * 128);
    entry.writeUInt16LE(entry.write(name, "utf16le") + 2, 64);
    entry.set([type, 1], 66);
    [none, next, child].forEach((link, side) => entry.writeUInt32LE(link, 68 + side * 4));
    entry.writeUInt32LE(endOfChain, 116);
  });
  return Buffer.concat([header, links, directory]);
}

/** Has a Word 97 file's structure, and no text. */
export function sampleDoc(): Buffer {
  return compoundFile("WordDocument");
}

function withStreams(streams: Record<string, Buffer>): Buffer {
  const file = CFB.utils.cfb_new();
  for (const [name, bytes] of Object.entries(streams)) CFB.utils.cfb_add(file, `/${name}`, bytes);
  return CFB.write(file, { type: "buffer" });
}

/** The header of a Word 97 file that needs a password to open, or only to edit. */
export function docWithPassword(to: "open" | "edit"): Buffer {
  const header = Buffer.alloc(32);
  header.writeUInt16LE(0xa5ec);
  header.writeUInt16LE(to === "open" ? 0x1300 : 0x1a00, 10);
  return withStreams({ WordDocument: header });
}

/** Word wraps a DOCX that has a password in the old container. */
export function docxWithPassword(): Buffer {
  return withStreams({ EncryptionInfo: Buffer.alloc(64), EncryptedPackage: Buffer.alloc(64) });
}

/** An old Excel file's structure, with a Word document embedded in it. */
export function sampleXls(): Buffer {
  return compoundFile("Workbook", "WordDocument");
}

function plain(width: number, height: number, background: string) {
  return sharp({ create: { width, height, channels: 4, background } });
}

export function samplePng(width = 600, height = 600, colour = "#0b6473"): Promise<Buffer> {
  return plain(width, height, colour).png().toBuffer();
}

export function sampleJpeg(width = 1200, height = 800, colour = "#c81e66"): Promise<Buffer> {
  return plain(width, height, colour).jpeg().toBuffer();
}

/** Stored on its side, with a GPS position. Upright it is 600 by 900, red above and blue below. */
export async function phonePhoto(): Promise<Buffer> {
  return plain(900, 600, "#0000ff")
    .composite([{ input: await samplePng(450, 600, "#ff0000"), left: 0, top: 0 }])
    .withExif({
      IFD0: { Make: "Fictional Phone" },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 4/1 48/1" },
    })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** Speckle, which is as hard to compress as a picture gets. */
export function busyPhoto(width: number, height: number): Promise<Buffer> {
  const noise = { type: "gaussian", mean: 128, sigma: 90 } as const;
  return sharp({ create: { width, height, channels: 3, background: "#000", noise } })
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** Only the opening box, which is what says that a file is HEIC. */
export function sampleHeic(): Buffer {
  return Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic".padEnd(200, "\0"), "latin1");
}

export function sampleSvg(): Buffer {
  return Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>');
}
