import { Prisma } from "~/platform/db.server";

// The rules themselves are generated columns, so Prisma and raw SQL cannot disagree.

/** Its page, jobs and stories may be seen. */
export const publicCompany = { isPublic: true } satisfies Prisma.CompanyWhereInput;
export const publicCompanySql = Prisma.sql`companies.is_public`;

/** It also appears on the map, the home page and other lists. */
export const listedCompany = { isListed: true } satisfies Prisma.CompanyWhereInput;
export const listedCompanySql = Prisma.sql`companies.is_listed`;
