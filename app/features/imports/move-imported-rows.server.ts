import { db } from "~/platform/db.server";

/** For a company that has been merged into another, so that its row does not look new again. */
export async function moveImportedRows(fromId: string, intoId: string): Promise<void> {
  const rows = await db().importedRow.findMany({ where: { companyId: fromId } });
  await db().importedRow.deleteMany({ where: { companyId: fromId } });
  await db().importedRow.createMany({
    data: rows.map((row) => ({ ...row, companyId: intoId })),
    skipDuplicates: true,
  });
}
