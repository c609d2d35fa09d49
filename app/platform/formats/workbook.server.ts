import type * as SheetJS from "@e965/xlsx";
import type { CFB$Container } from "cfb";
import { UserError } from "~/lib/errors";
import { parseInSubprocess } from "./parse-in-subprocess.server";
import { namesInZip } from "./zip.server";

/** Where cells lead, by their place in the row. It is empty for a formula that cannot be followed. */
export type Links = Partial<Record<number, string>>;

export interface Worksheet {
  name: string;
  /** Trimmed, as text, and without the blank ones. They are numbered as Excel shows them. */
  rows: { number: number; cells: string[]; links?: Links }[];
  /** How many values are left out because their sheet, row or column is hidden. */
  hidden: number;
}

const mostUnpackedBytes = 32 * 1024 * 1024;

/** Runs apart. Gives undefined if the sheets hold more than any list would. */
function readSheets(xlsx: typeof SheetJS, bytes: Buffer): Worksheet[] | undefined {
  // Styles can cost tenfold, but without them it overlooks what is hidden, and rows with no number.
  const parts = (xlsx.CFB.read(bytes, { type: "buffer" }) as CFB$Container).FileIndex;
  const cellStyles = parts.some(({ content }) => /hidden=|<row\/>/.test(String(content)));
  // A program may save a formula without its value.
  const sheetStubs = cellStyles || parts.some(({ content }) => /HYPERLINK\(/.test(String(content)));
  const book = xlsx.read(bytes, {
    dense: true,
    cellStyles,
    cellNF: true,
    cellHTML: false,
    sheetStubs,
  });
  const { date1904 } = book.Workbook?.WBProps ?? {};
  // A workbook stores a text once however many cells repeat it, and a gap not at all.
  const left = { characters: 20 * 1024 * 1024, cells: 2_000_000 };

  const sheets = book.SheetNames.map((name, index) => {
    const read: Worksheet = { name, rows: [], hidden: 0 };
    const sheet = book.Sheets[name];
    const isHidden = Boolean(book.Workbook?.Sheets?.[index]?.Hidden);
    if (!sheet && !isHidden) throw new Error("A sheet could not be read");
    (sheet?.["!data"] as SheetJS.CellObject[][] | undefined)?.forEach((row, at) => {
      const cells: string[] = [];
      let links: Links | undefined;
      row.forEach(
        ({ t: type, v: value = "", w: shown, z: format, f: formula, l: link }, column) => {
          // A time of day is a date that is less than one day in, or 24:00 with no day shown.
          const isTime =
            /h/i.test(String(format)) &&
            (Number(value) < 1 || !/[dy]/i.test(String(format).replace(/\[[^h]*?\]|".*?"/g, "")));
          const day =
            type === "n" &&
            xlsx.SSF.is_date(format ?? "") &&
            xlsx.SSF.format(isTime ? "hh:mm" : "yyyy-mm-dd", value, { date1904 });

          // HYPERLINK's address may be joined from pieces of text and other cells.
          const isFormula = /\bHYPERLINK\(/i.test(formula ?? "");
          const [, address = ""] =
            /\bHYPERLINK\(((?:\s*(?:"(?:[^"]|"")*"|\$?[A-Z]+\$?\d+)\s*&?)+)[,)]/i.exec(
              formula?.slice(0, 4000) ?? "",
            ) ?? [];
          const pieces = address.match(/"(?:[^"]|"")*"|[A-Z]+\$?\d+/gi)?.map((piece) => {
            if (piece.startsWith('"')) return piece.slice(1, -1).replaceAll('""', '"');
            const { r, c } = xlsx.utils.decode_cell(piece.replace("$", ""));
            return String(sheet?.["!data"]?.[r]?.[c]?.v ?? "");
          });
          const target = isFormula ? (pieces?.join("") ?? "") : link?.Target;

          // A formula's error is kept as text, so that it can be reported.
          const text =
            day || String(type === "e" ? (shown ?? "") : value).trim() || (isFormula && target);
          if (!text) return;
          if (isHidden || sheet?.["!rows"]?.[at]?.hidden || sheet?.["!cols"]?.[column]?.hidden) {
            read.hidden++;
          } else {
            cells[column] = text;
            if (target !== undefined) (links ??= {})[column] = target;
            left.characters -= text.length + (target?.length ?? 0);
          }
        },
      );
      if (cells.length === 0 || (left.cells -= cells.length) < 0) return;
      read.rows.push({ number: at + 1, cells: Array.from(cells, (text) => text ?? ""), links });
    });
    return read;
  });
  return left.characters < 0 || left.cells < 0 ? undefined : sheets;
}

/** Every sheet of an xlsx file, as Excel shows it. Throws a UserError for a file that it cannot read. */
export async function readWorkbook(bytes: Buffer): Promise<Worksheet[]> {
  // Pictures hardly pack at all, so the file's own size is allowed for them.
  const sheets = await namesInZip(bytes, mostUnpackedBytes + bytes.length).then(
    (names) => names && parseInSubprocess("@e965/xlsx", readSheets, bytes),
    () => "damaged" as const,
  );
  if (sheets === "damaged") {
    throw new UserError(
      "This file is damaged, or is not an Excel workbook. Open it, save it as .xlsx or CSV, and try again.",
    );
  }
  if (sheets) return sheets;
  throw new UserError(
    "This workbook is too big to open. Copy just the rows that you need to a new one, or save them as CSV.",
    { status: 413 },
  );
}
