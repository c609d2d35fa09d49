import { nameKey } from "~/features/companies/name-key";
import { levels } from "~/features/jobs/apprenticeship";
import { longestDescription } from "~/features/jobs/editing/job-editing";
import { cellDamage, isNoteOrTotal, strayProblem, valueOf } from "~/features/sheets/cell";
import { hasField, quote, rowsOf, type Sheet, type SheetRow } from "~/features/sheets/sheet";
import { Refusal } from "~/lib/errors";
import { parseClockTime } from "~/lib/text/clock-time";
import { parsePostcode } from "~/lib/text/postcode";
import { countCharacters, looseKey, plural } from "~/lib/text/text";
import { parseWebAddress } from "~/lib/text/web-address";
import { paced } from "~/platform/paced.server";
import { cannotTie, findCompanyToTie } from "../feeds.server";
import { employerOf, fitDescription, jobTypeOf, parseDate } from "../readers/advert-values.server";
import { mostAdverts, type Incoming, type Reading, type Unreadable } from "../source";
import { jobSheet, type JobColumn } from "./job-columns";

const inFigures = /^'?(\d\d?)[-/.](\d\d?)[-/.]\d\d/;

async function readRow(
  row: SheetRow<JobColumn>,
  isAmerican: boolean,
): Promise<Incoming | Unreadable> {
  const problems = row.stray ? [strayProblem(row.stray)] : [];
  function read<Value>(
    column: JobColumn,
    parse: (text: string) => Value | undefined,
    advice: string,
    isNeeded = false,
  ): Value | null {
    const [text, [heading]] = [valueOf(row.cells[column]), jobSheet.headings[column]];
    const value = text === undefined || cellDamage(text) ? undefined : parse(text);
    if (text && value === undefined)
      problems.push(`${heading} ${quote(text)}: ${cellDamage(text) ?? advice}`);
    if (!text && isNeeded) problems.push(`${heading} is missing.`);
    return value ?? null;
  }
  const line = (column: JobColumn, isNeeded = false): string | null =>
    read(
      column,
      (text) => (countCharacters(text) > 120 ? undefined : text.replace(/\s+/g, " ")),
      "Keep it to 120 characters.",
      isNeeded,
    );
  const readDate = (text: string): Date | undefined =>
    isAmerican && inFigures.test(text) ? undefined : (parseDate(text) ?? undefined);

  const [title, page] = [line("title", true) ?? "", valueOf(row.cells.page)];
  const postcode = read("postcode", parsePostcode, "Enter a full postcode, like EX31 1DX.");
  const [name, location] = [line("employer", !page), line("location", !postcode)];
  const [hoursFrom = null, hoursTo = null] = (["hoursFrom", "hoursTo"] as const).map((column) =>
    read(column, parseClockTime, "Enter a time, like 08:30."),
  );
  if (!hoursFrom !== !hoursTo)
    problems.push("Give both the start time and the finish time, or neither.");
  const level = read(
    "level",
    (text) => levels.find((each) => new RegExp(`^('|level )?${each}([.,]0+)?$`, "i").test(text)),
    "Enter a level from 2 to 7.",
  );
  const advert = {
    title,
    postcode,
    location: location ?? postcode ?? "",
    hoursFrom,
    hoursTo,
    level,
    jobType: level ? "Apprenticeship" : jobTypeOf(line("jobType") ?? undefined, title),
    salary: line("salary"),
    description:
      read(
        "description",
        (text) => (text.length > longestDescription ? undefined : fitDescription(text)),
        `Keep it to ${plural(longestDescription, "character")}.`,
      ) ?? "",
    deadline: read(
      "deadline",
      readDate,
      `${isAmerican ? "This file has dates with the month first. " : ""}Write it like 31 Mar 2027.`,
    ),
    applyUrl:
      read("applyUrl", parseWebAddress, "Enter a web address, like www.example.com.", true) ?? "",
  };
  const companyId = page ? await findCompanyToTie(page) : undefined;
  if (companyId === null) problems.push(`Company page ${quote(page ?? "")}: ${cannotTie}`);

  // Two employers may use one reference.
  const reference = `${nameKey(name ?? page ?? "")} ${looseKey(line("reference") ?? `${title} ${advert.location}`)}`;
  const label = `Row ${row.number}`;
  if (isNoteOrTotal(row, title))
    return {
      reference,
      label,
      title,
      problems: ["This looks like a note or a total, and not a job."],
    };
  if (problems.length > 0) return { reference, label, title, problems };
  return {
    reference,
    label,
    advert,
    employer: employerOf(name, { town: location, postcode }),
    companyId: companyId ?? undefined,
  };
}

export async function readJobRows(sheet: Sheet<JobColumn>): Promise<Reading> {
  if (sheet.rows.length > mostAdverts)
    throw new Refusal(
      `This file has more than ${plural(mostAdverts, "job")}. Split it, and import each part.`,
      { status: 413 },
    );
  const rows = hasField(sheet.columns, "title") ? [...rowsOf(sheet)] : [];
  // One date that can only have its month first puts all the others in doubt.
  const isAmerican = rows.some(
    ({ cells }) => Number(inFigures.exec(cells.deadline ?? "")?.[2]) > 12,
  );
  const items: Reading["items"] = [];
  for await (const row of paced(rows)) items.push(await readRow(row, isAmerican));
  return { items };
}
