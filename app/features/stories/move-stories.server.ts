import { db } from "~/platform/db.server";

/** For a company that is being merged into another. */
export async function moveStories(fromId: string, intoId: string): Promise<void> {
  await db().story.updateMany({ where: { companyId: fromId }, data: { companyId: intoId } });
}
