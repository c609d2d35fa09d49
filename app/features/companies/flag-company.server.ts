import { db } from "~/platform/db.server";
import { settings } from "~/platform/settings.server";

const mostReasons = 10;

/** Asks admins to look again at a company that they approved. Earlier reasons stay, a line each. */
export async function flagCompany(
  companyId: string,
  reason: string,
  { always = false } = {},
): Promise<void> {
  if (!always && !settings().reviewNewCompanies) return;
  const company = await db().company.findUnique({
    where: { id: companyId, review: "approved" },
    select: { flag: true },
  });
  if (!company) return;

  const reasons = [...(company.flag?.split("\n") ?? []), reason];
  // The first reason stays, because it says what the admins last saw.
  reasons.splice(1, Math.max(0, reasons.length - mostReasons));
  await db().company.update({ where: { id: companyId }, data: { flag: reasons.join("\n") } });
}
