import { randomBytes } from "node:crypto";
import { recordActivity } from "~/features/activity/record-activity.server";
import { freeSlugs } from "~/features/companies/company-slug.server";
import { geocodeCompany } from "~/features/companies/profile/locate-company.server";
import { canGeocode } from "~/features/places/geocode.server";
import { locateAll } from "~/features/places/locate.server";
import { isExact } from "~/features/places/position";
import { minute } from "~/lib/dates";
import { found } from "~/lib/errors";
import { db, takeTurn, transaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import type { CompanyList } from "./company-list.server";
import { type ImportedCompany, type ImportPlan, planImport } from "./import-plan.server";
import type { ImportChoices } from "./import-preview";
import { findKnownCompanies, keysOf, rememberRows } from "./known-companies.server";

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

/** What importing the list would do now. It changes nothing. */
export async function previewImport(
  list: CompanyList,
  choices: ImportChoices,
): Promise<ImportPlan> {
  return planImport(list, choices, await findKnownCompanies());
}

async function saveBatch(companies: ImportedCompany[], slugs: string[]): Promise<void> {
  const positions = await locateAll(companies);
  const rows = companies.map((company, index) => ({
    ...company,
    ...found(positions[index]),
    id: randomBytes(12).toString("hex"),
    slug: slugs[index] ?? "",
  }));
  const now = new Date();
  // Prisma takes three times as long to prepare these rows as Postgres does to save them.
  await db().$executeRaw`
    WITH saved AS (
      INSERT INTO companies (
        id, slug, name, email, phone, website, address, town, postcode, latitude, longitude,
        location_source, sector, team_size, tagline, description, founded, listed_by_admin,
        skills, review, created_at, updated_at
      )
      SELECT id, slug, name, email, phone, website, address, town, postcode, latitude, longitude,
        "locationSource", sector, "teamSize", tagline, description, founded, "listedByAdmin",
        coalesce(skills, '{}'), 'approved', ${now}::timestamptz, ${now}::timestamptz
      FROM json_to_recordset(${JSON.stringify(rows)}::json) AS given (
        id text, slug text, name text, email text, phone text, website text, address text,
        town text, postcode text, latitude float8, longitude float8,
        "locationSource" "LocationSource", sector text, "teamSize" text, tagline text,
        description text, founded int, "listedByAdmin" boolean, skills text[]
      )
      RETURNING id, slug
    )
    INSERT INTO company_slugs (company_id, slug) TABLE saved`;
  await rememberRows(rows.map((row) => ({ ...keysOf(row), id: row.id })));
  const vague = rows.filter((company) => !isExact(company) && canGeocode(company));
  if (vague.length > 0) await geocodeImported.enqueue({ companyIds: vague.map(({ id }) => id) });
}

/** Adds all of the list's new companies, approved and unclaimed, or none of them. */
export function importCompanies(
  { actorId, importId }: { actorId: string | null; importId: string },
  list: CompanyList,
  choices: ImportChoices,
  progress?: (saved: number, total: number) => void,
): Promise<ImportPlan> {
  return transaction(async () => {
    // Nothing else can add a company from here on, so two imports cannot both find one missing.
    await takeTurn("company-slugs");
    const plan = await previewImport(list, choices);
    const { companies, recognised, summary } = plan;
    await rememberRows(recognised);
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
