import { withSiteDatabase } from "../database/site-database";

export function migrate(): Promise<void> {
  return withSiteDatabase(async (applied) => {
    for (const name of applied) console.log(`Applied ${name}`);
    console.log("The database is up to date.");
  });
}
