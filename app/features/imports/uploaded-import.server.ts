import { buffer } from "node:stream/consumers";
import { openFile } from "~/features/files/open-file.server";
import { pack, unpack } from "~/features/spreadsheets/pack.server";
import { readSheet } from "~/features/spreadsheets/read-sheet.server";
import { withFields, type Sheet, type SheetRow } from "~/features/spreadsheets/sheet";
import { checkSector, sectorMatcher } from "~/features/site/sectors.server";
import { hour } from "~/lib/dates";
import { found, UserError } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { db, lockByName, Prisma, transaction } from "~/platform/db.server";
import { companyList, type CompanyField } from "./company-columns";
import { checkSheet, type CompanyList } from "./company-list.server";
import { importCompanies, importTimeout } from "./import-companies.server";
import type { ChoicesInput } from "./import-forms";
import { findUnknownSectors } from "./import-plan.server";
import { readAs, type ImportChoices } from "./import-preview";

// In the console, a file's rows wait here between the upload, the preview and the import.

/** A file that has been read. Its rows are packed. */
export interface Upload {
  fileName: string;
  sheet: string;
  list: string;
}

export type UploadedImport =
  | { fileName: string; list: CompanyList; choices: ImportChoices; imported: null }
  | { imported: number };

/** This is slow, so keep it out of a transaction. */
export async function readUpload(fileId: string): Promise<Upload> {
  const { name, stream } = await openFile(fileId);
  const sheet = await readSheet(await buffer(stream), companyList);
  return { fileName: name, sheet: await pack(sheet), list: await pack(await checkSheet(sheet)) };
}

/** Gives the id of a file's preview. It reads the file unless that has been done. */
export async function startImport(fileId: string, now: Date, upload?: Upload): Promise<string> {
  const { id } = await db().companyImport.create({
    data: {
      ...(upload ?? (await readUpload(fileId))),
      choices: { sectors: {}, listAll: false, leftOut: [] } satisfies ImportChoices,
      createdAt: now,
    },
    select: { id: true },
  });
  return id;
}

async function findSheet(id: string): Promise<Sheet<CompanyField>> {
  const { sheet } = found(
    await db().companyImport.findFirst({ where: { id, imported: null }, select: { sheet: true } }),
  );
  if (typeof sheet === "string") return unpack(sheet);

  // Release 0.1.0 stored each row's cells by field, and only the columns that it knew.
  const { rows, unread } = sheet as unknown as { rows: SheetRow<CompanyField>[]; unread: string[] };
  const fields = Object.keys(companyList.headings) as CompanyField[];
  const columns = fields.map((field, at) => ({
    letter: `${at + 1}`,
    heading: companyList.headings[field][0],
    example: "",
    field,
  }));
  return {
    columns: [...columns, { letter: "", heading: "", example: "", field: null }],
    rows: rows.map(({ number, cells, stray }) => ({
      number,
      cells: [...fields.map((field) => cells[field] ?? ""), stray ?? ""],
    })),
    unread,
  };
}

export async function findImport(id: string): Promise<UploadedImport | null> {
  const upload = await db().companyImport.findUnique({
    where: { id },
    select: { fileName: true, list: true, choices: true, imported: true },
  });
  if (upload && upload.imported !== null) return { imported: upload.imported };
  if (!upload) return null;
  const choices = { leftOut: [], ...(upload.choices as object) } as unknown as ImportChoices;
  const list = upload.list
    ? await unpack<CompanyList>(upload.list)
    : await checkSheet(await findSheet(id));
  return { ...upload, list, choices, imported: null };
}

/** Checks every row again, which is slow, so keep it out of a transaction. */
export async function chooseColumns(id: string, fields: (CompanyField | null)[]): Promise<void> {
  const chosen = withFields(await findSheet(id), fields, companyList);
  const list = await pack(await checkSheet(chosen));
  await db().companyImport.updateMany({ where: { id, imported: null }, data: { list } });
}

async function readChoices(
  list: CompanyList,
  saved: ImportChoices,
  input: ChoicesInput,
): Promise<ImportChoices> {
  const { sectors, listAll, leaveOut, putBack } = input;
  for (const sector of sectors) await checkSector(sector, "");
  if (input.readAs && input.readAs !== readAs(list.columns)) {
    throw new UserError("The columns were changed in another tab. Check this preview again.", {
      status: 409,
    });
  }
  const chosen = findUnknownSectors(list, await sectorMatcher()).flatMap(({ key }, index) => {
    const sector = sectors[index];
    return sector ? [[key, sector] as const] : [];
  });
  const leftOut = new Set(leaveOut ? [...saved.leftOut, leaveOut] : saved.leftOut);
  if (putBack) leftOut.delete(putBack);
  return { sectors: Object.fromEntries(chosen), listAll, leftOut: [...leftOut] };
}

export function saveChoices(id: string, input: ChoicesInput): Promise<void> {
  return transaction(async () => {
    await lockByName(`import:${id}`);
    const upload = found(await findImport(id));
    if (upload.imported !== null) return;
    const choices = { ...(await readChoices(upload.list, upload.choices, input)) };
    await db().companyImport.updateMany({ where: { id }, data: { choices } });
  });
}

/** Gives how many companies it added or added to. A repeat adds none, and gives the same answer. */
export function finishImport(actorId: string, id: string, input: ChoicesInput): Promise<number> {
  return transaction(async () => {
    await lockByName(`import:${id}`);
    const upload = found(await findImport(id));
    if (upload.imported !== null) return upload.imported;
    const choices = await readChoices(upload.list, upload.choices, input);
    const plan = await importCompanies({ actorId, importId: id }, upload.list, choices);
    const imported = plan.companies.length + plan.fillings.length;
    await db().companyImport.updateMany({
      where: { id },
      data: { sheet: Prisma.DbNull, list: null, imported },
    });
    return imported;
  }, importTimeout);
}

export async function purgeImports(now: Date): Promise<void> {
  const before = new Date(now.getTime() - retention.unattachedFileHours * hour);
  await db().companyImport.deleteMany({ where: { createdAt: { lte: before } } });
}
