import { Command, InvalidArgumentError } from "commander";
import { site } from "~/site";
import { version } from "../package.json";
import type { BackupOptions } from "./commands/backup";
import type { ImportOptions, JobFileOptions } from "./commands/import-lists";
import type { RestoreOptions } from "./commands/restore";
import { explain } from "./explain";

function wholeNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

// Each command is loaded when it is chosen, so that --help is instant.
const makers = new Command("makers")
  .description(`Runs and looks after ${site.name}. Settings come from the environment.`)
  .version(version)
  .showHelpAfterError();

makers
  .command("demo")
  .description("run the site on this computer, with fictional data and mail kept at /dev/mail")
  .action(async () => (await import("./commands/demo")).demo());

makers
  .command("start")
  .description("migrate the database, then run the site in production")
  .action(async () => (await import("./commands/start")).start());

makers
  .command("migrate")
  .description("bring the database up to date")
  .action(async () => (await import("./commands/migrate")).migrate());

makers
  .command("seed")
  .description("fill an empty database with fictional data")
  .option(
    "--scale <N>",
    "generate N times the benchmark's data in place of the demo's",
    wholeNumber,
  )
  .action(async (options: { scale?: number }) => (await import("./commands/seed")).seed(options));

const admin = makers.command("admin").description("choose who can use the admin console");

admin
  .command("grant")
  .description("make somebody an admin, with a new account if need be, and print a sign-in link")
  .argument("<EMAIL>", "their email address")
  .action(async (email: string) => (await import("./commands/admin")).grant(email));

admin
  .command("revoke")
  .description("stop somebody being an admin, unless they are the last")
  .argument("<EMAIL>", "their email address")
  .action(async (email: string) => (await import("./commands/admin")).revoke(email));

const importing = makers.command("import").description("load data from files");

importing
  .command("companies")
  .description("add the new companies in a spreadsheet, and say why any row is left out")
  .argument("<FILE>", "a CSV or xlsx file")
  .option("--dry-run", "show what would happen to each row, and change nothing")
  .option("--list-all", "list companies that have too few details to be listed by themselves")
  .option(
    "--sector <THEIRS=OURS>",
    "say what a sector that the site does not have becomes (repeat for each)",
    repeated,
  )
  .option(
    "--column <THEIRS=OURS>",
    'say what a column holds, such as "Trader=Company name", or "Fee=" to leave it unread (repeat for each)',
    repeated,
  )
  .option(
    "--leave-out <ROWS>",
    "leave out these rows, such as 4,17",
    (rows: string, earlier: number[] = []) => [
      ...earlier,
      ...rows.split(",").map((row) => wholeNumber(row.trim())),
    ],
  )
  .action(async (file: string, options: ImportOptions) =>
    (await import("./commands/import-lists")).importCompanyFile(file, options),
  );

importing
  .command("jobs")
  .description("add or change the jobs in a spreadsheet, and say why any row is left out")
  .argument("<FILE>", "a CSV or xlsx file")
  .option("--dry-run", "show what would happen to each row, and change nothing")
  .option("--close-missing", "close the jobs from earlier files that this one does not have")
  .option(
    "--column <THEIRS=OURS>",
    'say what a column holds, such as "Post=Job title" (repeat for each)',
    repeated,
  )
  .action(async (file: string, options: JobFileOptions) =>
    (await import("./commands/import-lists")).importJobFile(file, options),
  );
importing
  .command("postcodes")
  .description("load Code-Point Open, the ONS Postcode Directory or postcode,latitude,longitude")
  .argument("<FILE...>", "CSV files")
  .action(async (files: string[]) =>
    (await import("./commands/import-postcodes")).importPostcodes(files),
  );

importing
  .command("places")
  .description("load the region's villages and postcodes from Ordnance Survey Open Names")
  .argument("<FILE>", "its zip, or a CSV of name,latitude,longitude")
  .action(async (file: string) => (await import("./commands/region")).places(file));
importing
  .command("timetable")
  .description("replace the timetable with the part of these that is in and around the region")
  .argument("<FILE...>", "GTFS zips")
  .option("--everywhere", "keep every stop, wherever it is")
  .action(async (files: string[], options: { everywhere?: boolean }) =>
    (await import("./commands/region")).timetable(files, options),
  );

makers
  .command("sync")
  .description("fetch jobs from every source now, as the site does each morning")
  .action(async () => (await import("./commands/sources")).sync());

makers
  .command("region")
  .description("look after the region's open data")
  .command("fetch")
  .description(
    "download and load the region's places, its schools and its bus timetable, which then refreshes weekly",
  )
  .action(async () => (await import("./commands/region")).fetchAll());

makers
  .command("backup")
  .description("save the database and every uploaded file, while the site runs")
  .argument("<FILE>", "where to write, such as makers.jsonl.gz")
  .option("--overwrite", "replace FILE if it exists")
  .option("--skip-unreadable", "carry on without any uploaded file that cannot be read")
  .action(async (file: string, options: BackupOptions) =>
    (await import("./commands/backup")).backup(file, options),
  );

makers
  .command("restore")
  .description("load a backup into an empty site, whole or not at all")
  .argument("<FILE>", "a backup from this release or an earlier one")
  .option("--overwrite", "replace all that the site holds")
  .option("--dry-run", "check that the backup is whole, and change nothing")
  .action(async (file: string, options: RestoreOptions) =>
    (await import("./commands/restore")).restore(file, options),
  );

makers
  .command("doctor")
  .description("check that the site is ready to launch, and send a test email")
  .option("--to <EMAIL>", "who gets the test email, in place of CONTACT_EMAIL")
  .action(async (options: { to?: string }) => (await import("./commands/doctor")).doctor(options));

try {
  await makers.parseAsync();
} catch (error) {
  console.error(explain(error));
  process.exit(1);
}
