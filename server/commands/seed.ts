import { db } from "~/platform/db.server";
import { seed as fillDatabase } from "../../prisma/seed/seed";
import { withSiteDatabase } from "../database/site-database";

export function seed(options: { scale?: number }): Promise<void> {
  return withSiteDatabase(async () => {
    console.log("Adding fictional data");
    await fillDatabase(options);
    console.table({
      companies: await db().company.count(),
      jobs: await db().job.count(),
      stories: await db().story.count(),
      applications: await db().application.count(),
    });
  });
}
