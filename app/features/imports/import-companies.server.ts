import { recordActivity } from "~/features/activity/record-activity.server";
import { freeSlugs } from "~/features/companies/company-slug.server";
import { geocodeCompany } from "~/features/companies/place-company.server";
import { canGeocode } from "~/features/places/geocode.server";
import { locateAll } from "~/features/places/locate.server";
import { isExact, positionFields } from "~/features/places/position";
import { minute } from "~/lib/dates";
import { db, takeTurn, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import type { CompanySheet } from "./company-sheet";
import { type ImportedCompany, type ImportPlan, planImport } from "./import-plan";
import type { ImportChoices } from "./import-preview";

/** Larger batches are little quicker, and five times this takes 90 MB more. */
const batchSize = 100;
export const importTimeout = 10 * minute;

/** Queues each company's own task later, so that the import makes one query for the batch. */
export const geocodeImported = defineTask<{ companyIds: string[] }>(
  "geocode-imported",
  ({ companyIds }) =>
    transaction(async () => {
      for (const companyId of companyIds) await geocodeCompany.enqueue({ companyId });
    }),
);

/** What importing the sheet would do now. It changes nothing. */
export async function previewImport(
  sheet: CompanySheet,
  choices: ImportChoices,
): Promise<ImportPlan> {
  const known = await db().company.findMany({
    select: { name: true, postcode: true, deletedAt: true },
  });
  return planImport(sheet, choices, known);
}

async function saveBatch(companies: ImportedCompany[], slugs: string[]): Promise<void> {
  const positions = await locateAll(companies);
  const saved = await db().company.createManyAndReturn({
    data: companies.map((company, index) => ({
      ...company,
      ...positions[index],
      slug: slugs[index] ?? "",
      review: "approved" as const,
    })),
    select: { id: true, slug: true, address: true, town: true, postcode: true, ...positionFields },
  });
  await db().companySlug.createMany({
    data: saved.map(({ id, slug }) => ({ companyId: id, slug })),
  });
  const vague = saved.filter((company) => !isExact(company) && canGeocode(company));
  if (vague.length > 0) await geocodeImported.enqueue({ companyIds: vague.map(({ id }) => id) });
}

/** Adds all of the sheet's new companies, approved and unclaimed, or none of them. */
export function importCompanies(
  { actorId, importId }: { actorId: string | null; importId: string },
  sheet: CompanySheet,
  choices: ImportChoices,
  progress?: (saved: number, total: number) => void,
): Promise<ImportPlan> {
  return transaction(async () => {
    // Nothing else can add a company from here on, so two imports cannot both find one missing.
    await takeTurn("company-slugs");
    const plan = await previewImport(sheet, choices);
    const { companies, summary } = plan;
    const slugs = await freeSlugs(companies.map(({ name }) => name));
    for (let start = 0; start < companies.length; start += batchSize) {
      const end = Math.min(start + batchSize, companies.length);
      await saveBatch(companies.slice(start, end), slugs.slice(start, end));
      progress?.(end, companies.length);
    }
    if (companies.length > 0) {
      const listedByAdmin = choices.listAll ? summary.incomplete : 0;
      const metadata = { ...summary.counts, listedByAdmin };
      await recordActivity(actorId, "import.companies_added", importId, metadata);
    }
    return plan;
  }, importTimeout);
}
