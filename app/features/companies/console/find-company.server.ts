import { findProfile, type Profile } from "../profile/find-profile.server";
import { db, type Prisma } from "~/platform/db.server";
import { companyRowFields } from "./company-list.server";

const adminFields = {
  ...companyRowFields,
  _count: {
    select: {
      members: true,
      jobs: true,
      stories: true,
      applications: true,
      claims: { where: { status: "pending" } },
    },
  },
} satisfies Prisma.CompanySelect;

export type CompanyDetail = Profile & Prisma.CompanyGetPayload<{ select: typeof adminFields }>;

export async function findCompany(id: string): Promise<CompanyDetail | null> {
  const [profile, rest] = await Promise.all([
    findProfile(id),
    db().company.findUnique({ where: { id }, select: adminFields }),
  ]);
  return profile && rest && { ...profile, ...rest };
}
