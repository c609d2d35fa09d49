import type { Company } from "~/generated/prisma/client";
import { db } from "~/platform/db.server";
import { publicCompanySql } from "./visibility.server";

export type SimilarCompany = Pick<Company, "slug" | "name" | "town">;
export type ClaimableCompany = SimilarCompany;

const legalWords = String.raw`\m(ltd|limited|llp|plc|cic|co|company|the|and)\M`;

function findLike(name: string, isOwned: boolean): Promise<SimilarCompany[]> {
  return db().$queryRaw`
    SELECT slug, companies.name, town
    FROM companies,
      regexp_replace(unaccent(companies.name), ${legalWords}, '', 'gi') AS theirs,
      regexp_replace(unaccent(${name}), ${legalWords}, '', 'gi') AS typed
    WHERE ${publicCompanySql} AND origin IN ('member', 'source')
      AND ${isOwned} = EXISTS (SELECT FROM memberships WHERE company_id = companies.id AND role = 'owner')
      AND (similarity(theirs, typed) >= 0.55 OR strict_word_similarity(typed, theirs) >= 0.9)
    ORDER BY similarity(theirs, typed) DESC, slug
    LIMIT 5`;
}

/** Unowned companies, listed or not, whose name is much like this one. */
export function findClaimableLike(name: string): Promise<ClaimableCompany[]> {
  return findLike(name, false);
}

/** Those that have a team to answer for them. */
export function findMembersLike(name: string): Promise<SimilarCompany[]> {
  return findLike(name, true);
}

export type Namesake = Pick<Company, "name" | "town" | "deletedAt">;

/** Companies with this name, give or take case, accents, punctuation and "Ltd". Not rejected ones. */
export function findNamesakes(name: string): Promise<Namesake[]> {
  const ignored = `${legalWords}|[[:space:][:punct:]]`;
  return db().$queryRaw`
    SELECT name, town, deleted_at AS "deletedAt" FROM companies
    WHERE review <> 'rejected'
      AND regexp_replace(lower(unaccent(name)), ${ignored}, '', 'g')
        = regexp_replace(lower(unaccent(${name})), ${ignored}, '', 'g')
    ORDER BY deleted_at DESC, slug
    LIMIT 5`;
}
