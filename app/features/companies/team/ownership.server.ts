import { mailFromAdmins } from "~/features/notifications/send-mail.server";
import { found } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import { site } from "~/site";
import type { Editor } from "../company";
import { lockProfile } from "../profile/find-profile.server";

export const unowned = {
  origin: { in: ["member", "source"] },
  members: { none: { role: "owner" } },
} satisfies Prisma.CompanyWhereInput;

/** Selects the company of a job or story. Its `members` are its owner, or nobody. */
export const companySummary = {
  select: {
    id: true,
    name: true,
    isPublic: true,
    members: { where: { role: "owner" }, select: { role: true } },
  },
} satisfies Prisma.CompanyDefaultArgs;

export function ownerOf(company: Prisma.CompanyWhereInput): Prisma.AccountWhereInput {
  return { membership: { role: "owner", company } };
}

export function findOwner(companyId: string): Promise<{ id: string; email: string } | null> {
  return db().account.findFirst({
    where: ownerOf({ id: companyId }),
    select: { id: true, email: true },
  });
}

/** Lets an admin act for a company, and tells its owner what they `did`. Call it in the change's transaction. */
export async function actForCompany(
  adminId: string,
  companyId: string,
  did: string,
): Promise<Editor> {
  const { name } = found(await lockProfile(companyId));
  const owner = await findOwner(companyId);
  if (owner && owner.id !== adminId) {
    await mailFromAdmins(owner, {
      kind: "admin-edit",
      subject: `An admin has made a change for ${name}`,
      paragraphs: [
        `An admin of ${site.name} has ${did}.`,
        "You can change it in your dashboard, or reply to this email.",
      ],
      action: { label: "Open your dashboard", path: "/dashboard" },
    });
  }
  return { id: adminId, companyId };
}
