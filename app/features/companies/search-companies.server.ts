import { correctSpelling } from "~/features/search/correct-spelling.server";
import { cleanSearchText } from "~/features/search/search-text";
import { matchesSql, rankSql } from "~/features/search/text-search.server";
import { db, Prisma } from "~/platform/db.server";
import { listedCompanySql } from "./visibility.server";

export interface CompanySearch {
  search: string;
  sector?: string | null;
}

export interface CompanyMatches {
  /** Best match first, then newest first. */
  ids: string[];
  /** The corrected text, when what was typed found nothing and this found something. */
  searchedInstead: string | null;
}

const vector = Prisma.sql`companies.search`;
const listedVectors = Prisma.sql`SELECT ${vector} FROM companies WHERE ${listedCompanySql}`;

/** Listed companies by name, sector, town, skills and description, forgiving typos. */
export async function searchCompanies({ search, sector }: CompanySearch): Promise<CompanyMatches> {
  const text = cleanSearchText(search);
  const inSector = sector ? Prisma.sql`sector = ${cleanSearchText(sector)}` : Prisma.sql`true`;

  const ids = await matchingIds(text, inSector);
  const corrected = ids.length === 0 ? await correctSpelling(text, listedVectors) : null;
  if (corrected === null) return { ids, searchedInstead: null };

  const correctedIds = await matchingIds(corrected, inSector);
  return { ids: correctedIds, searchedInstead: correctedIds.length > 0 ? corrected : null };
}

async function matchingIds(text: string, inSector: Prisma.Sql): Promise<string[]> {
  const companies = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM companies
    WHERE ${listedCompanySql} AND ${inSector} AND ${matchesSql(vector, text)}
    ORDER BY ${rankSql(vector, text)} DESC, created_at DESC, id`;
  return companies.map((company) => company.id);
}
