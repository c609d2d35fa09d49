import { buffer } from "node:stream/consumers";
import { openFile } from "~/features/files/open-file.server";
import { hour } from "~/lib/dates";
import { found } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { db, Prisma, takeTurn, transaction } from "~/platform/db.server";
import type { Sector } from "~/site";
import type { CompanySheet } from "./company-sheet";
import { importCompanies, importTimeout } from "./import-companies.server";
import { findUnknownSectors } from "./import-plan";
import type { ImportChoices } from "./import-preview";
import { readCompanySheet } from "./read-company-sheet.server";

// In the console, a file's rows wait here between the upload, the preview and the import.

export interface UploadedImport {
  fileName: string;
  /** Gone once it has been imported. */
  sheet: CompanySheet | null;
  choices: ImportChoices;
  imported: number | null;
}

export interface ChoicesInput {
  /** In the order that the unknown sectors were offered. */
  sectors: (Sector | undefined)[];
  listAll: boolean;
}

/** Reads an uploaded file, and gives the id of its preview. */
export async function startImport(fileId: string, now: Date): Promise<string> {
  const { name, stream } = await openFile(fileId);
  const sheet = await readCompanySheet(await buffer(stream));
  const { id } = await db().companyImport.create({
    data: {
      fileName: name,
      sheet: sheet as unknown as Prisma.InputJsonObject,
      choices: { sectors: {}, listAll: false } satisfies ImportChoices,
      createdAt: now,
    },
    select: { id: true },
  });
  return id;
}

export async function findImport(id: string): Promise<UploadedImport | null> {
  const upload = await db().companyImport.findUnique({
    where: { id },
    select: { fileName: true, sheet: true, choices: true, imported: true },
  });
  return upload as UploadedImport | null;
}

function readChoices(sheet: CompanySheet, { sectors, listAll }: ChoicesInput): ImportChoices {
  const chosen = findUnknownSectors(sheet).flatMap(({ key }, index) => {
    const sector = sectors[index];
    return sector ? [[key, sector] as const] : [];
  });
  return { sectors: Object.fromEntries(chosen), listAll };
}

export async function saveChoices(id: string, input: ChoicesInput): Promise<void> {
  const { sheet } = found(await findImport(id));
  if (!sheet) return;
  await db().companyImport.updateMany({
    where: { id },
    data: { choices: { ...readChoices(sheet, input) } },
  });
}

/** Gives how many companies it added. A repeat adds none, and gives the same answer. */
export function finishImport(actorId: string, id: string, input: ChoicesInput): Promise<number> {
  return transaction(async () => {
    await takeTurn(`import:${id}`);
    const { sheet, imported } = found(await findImport(id));
    if (!sheet) return imported ?? 0;
    const plan = await importCompanies({ actorId, importId: id }, sheet, readChoices(sheet, input));
    await db().companyImport.updateMany({
      where: { id },
      data: { sheet: Prisma.DbNull, imported: plan.companies.length },
    });
    return plan.companies.length;
  }, importTimeout);
}

export async function sweepImports(now: Date): Promise<void> {
  const before = new Date(now.getTime() - retention.unattachedFileHours * hour);
  await db().companyImport.deleteMany({ where: { createdAt: { lte: before } } });
}
