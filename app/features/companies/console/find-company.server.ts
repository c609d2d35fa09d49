import { profileFields } from "../profile/find-profile.server";
import { db, type Prisma } from "~/platform/db.server";
import { companyRowFields } from "./company-list.server";

const adminFields = {
  ...profileFields,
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

export type CompanyDetail = Prisma.CompanyGetPayload<{ select: typeof adminFields }>;

export function findCompany(id: string): Promise<CompanyDetail | null> {
  return db().company.findUnique({ where: { id, deletedAt: null }, select: adminFields });
}
