// The region's schools, from the government's Get Information About Schools.
import iconv from "iconv-lite";
import { addDaysTo, londonDay } from "~/lib/dates";
import { UserError } from "~/lib/errors";
import { parsePostcode } from "~/lib/text/postcode";
import { plural } from "~/lib/text/text";
import { askService, bytesOf, ServiceFailure } from "~/platform/ask-service.server";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { copyOfCell, streamRows } from "~/platform/formats/delimited-text.server";
import { districtTowns } from "~/site";

const mostBytes = 500 * 1024 ** 2;
const longestDownload = 15 * 60_000;

const headings = {
  urn: "URN",
  name: "EstablishmentName",
  status: "EstablishmentStatus (name)",
  lowAge: "StatutoryLowAge",
  highAge: "StatutoryHighAge",
  town: "Town",
  postcode: "Postcode",
};

type Column = keyof typeof headings;

/** By the whole heading, because "EstablishmentStatus (code)" comes first. */
function columnsOf(cells: string[]): Record<Column, number> {
  const entries = Object.entries(headings).map(([column, heading]) => {
    const at = cells.findIndex((cell) => cell.toLowerCase() === heading.toLowerCase());
    if (at < 0) throw new UserError(`The list has no column called ${heading}.`);
    return [column, at];
  });
  return Object.fromEntries(entries);
}

/** Special and independent schools have no phase, so it goes by the ages that they take. */
function toSchool(read: (column: Column) => string): Prisma.ListedSchoolCreateManyInput | null {
  const postcode = parsePostcode(read("postcode"));
  const isLocal = postcode && (postcode.split(" ")[0] ?? "") in districtTowns;
  const takesTeenagers = Number(read("highAge")) >= 13 && Number(read("lowAge")) <= 17;
  if (!isLocal || !takesTeenagers || !/^open/i.test(read("status"))) return null;
  const kept = (column: Column): string => copyOfCell(read(column));
  return { urn: kept("urn"), name: kept("name"), town: kept("town") || null, postcode };
}

/** The file is Windows-1252. That cannot be told from its start, which may have no accent. */
async function* asUtf8(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield Buffer.from("\ufeff");
  for await (const chunk of bytes) yield Buffer.from(iconv.decode(Buffer.from(chunk), "cp1252"));
}

/** Each day's file is named for it, and today's may not be there yet. */
async function download(address: string, now: Date): Promise<Response> {
  const get = (daysAgo: number): Promise<Response> => {
    const day = addDaysTo(londonDay(now), -daysAgo).replaceAll("-", "");
    const url = address.replace("YYYYMMDD", day);
    return askService(url, () => fetch(url, { signal: AbortSignal.timeout(longestDownload) }));
  };
  return get(0).catch((error: unknown) => {
    if (error instanceof ServiceFailure && error.answered) return get(1);
    throw error;
  });
}

/** Replaces the list that teachers pick from, and says what it did. Schools that are here stay as they are. */
export async function fetchListedSchools(address: string, now: Date): Promise<string> {
  const schools: Prisma.ListedSchoolCreateManyInput[] = [];
  let columns: Record<Column, number> | undefined;
  const bytes = bytesOf(await download(address, now), mostBytes);
  for await (const { cells } of streamRows(asUtf8(bytes))) {
    const at = (columns ??= columnsOf(cells));
    const school = toSchool((column) => cells[at[column]] ?? "");
    if (school) schools.push(school);
  }
  if (schools.length === 0)
    throw new UserError(
      "The list has no open secondary school in the region. Nothing was changed.",
    );
  return transaction(async () => {
    await db().listedSchool.deleteMany();
    const { count } = await db().listedSchool.createMany({ data: schools, skipDuplicates: true });
    return `Loaded ${plural(count, "school")}.`;
  });
}
