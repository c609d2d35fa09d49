import type { Actor } from "~/features/accounts/account";
import { imageFields } from "~/features/files/image-fields";
import { type Page, paged } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { sentBy } from "../access.server";
import { summaryFields } from "../status-label";

const rowFields = {
  ...summaryFields,
  company: { select: { name: true, sector: true, logo: imageFields, isPublic: true } },
  messages: { where: { fromEmployer: true, readAt: null }, take: 1, select: { id: true } },
} satisfies Prisma.ApplicationSelect;

export type SentRow = Prisma.ApplicationGetPayload<{ select: typeof rowFields }>;

export function listSent(actor: Actor, page: number): Promise<Page<SentRow>> {
  const where = sentBy(actor);
  return paged(page, 20, db().application.count({ where }), (range) =>
    db().application.findMany({
      where,
      orderBy: [{ appliedAt: "desc" }, { id: "asc" }],
      select: rowFields,
      ...range,
    }),
  );
}
