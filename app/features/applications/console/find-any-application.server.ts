import { detailFields, withSafeguards, type ApplicationDetail } from "../find-application.server";
import { db, type Prisma } from "~/platform/db.server";

const adminFields = {
  ...detailFields,
  _count: { select: { notes: true } },
} satisfies Prisma.ApplicationSelect;

export async function findAnyApplication(
  id: string,
): Promise<(ApplicationDetail & { _count: { notes: number } }) | null> {
  const application = await db().application.findUnique({ where: { id }, select: adminFields });
  return application && withSafeguards(application);
}
