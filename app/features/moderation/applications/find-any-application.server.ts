import { detailFields } from "~/features/applications/find-application.server";
import { db, type Prisma } from "~/platform/db.server";

const adminFields = {
  ...detailFields,
  _count: { select: { notes: true } },
} satisfies Prisma.ApplicationSelect;

export function findAnyApplication(
  id: string,
): Promise<Prisma.ApplicationGetPayload<{ select: typeof adminFields }> | null> {
  return db().application.findUnique({ where: { id }, select: adminFields });
}
