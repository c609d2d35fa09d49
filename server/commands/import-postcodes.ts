import { importPostcodeFiles } from "~/features/region-import/import-postcodes.server";
import { plural } from "~/lib/text/text";
import { withSiteDatabase } from "../database/site-database";

const quietForMs = 1000;

export function importPostcodes(files: string[]): Promise<void> {
  return withSiteDatabase(async () => {
    let lastShown = performance.now();
    const report = await importPostcodeFiles(files, (path, imported) => {
      if (performance.now() - lastShown < quietForMs) return;
      lastShown = performance.now();
      console.error(`${plural(imported, "postcode")} so far, now in ${path}`);
    });

    console.log(`Imported ${plural(report.imported, "postcode")}.`);
    if (report.unlocated > 0)
      console.log(`Left out ${plural(report.unlocated, "postcode")} with no position.`);
    if (report.unreadable > 0) {
      console.error(`Left out ${plural(report.unreadable, "row")} that could not be read:`);
      for (const problem of report.problems) console.error(`  ${problem}`);
    }
    console.log(
      `Moved ${plural(report.companiesMoved, "company")} and ${plural(report.jobsMoved, "job")} to their postcodes.`,
    );
  });
}
