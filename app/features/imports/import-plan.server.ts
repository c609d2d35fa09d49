import { checklist, itemsStillNeeded } from "~/features/companies/completeness";
import { truncate } from "~/lib/text";
import { type Sector, sectors } from "~/site";
import type { CheckedRow, CompanyList } from "./company-list.server";
import { type CompanyDetails, looseKey } from "./company-row";
import type { ImportChoices, ImportSummary, RowPreview, UnknownSector } from "./import-preview";
import {
  ByName,
  type Identity,
  type KnownCompanies,
  type KnownCompany,
} from "./known-companies.server";
import { paced } from "./sheet/paced.server";

export type ImportedCompany = CompanyDetails & { sector: Sector | null; listedByAdmin: boolean };

/** What an import would do. The preview and the import itself both come from this. */
export interface ImportPlan {
  summary: ImportSummary;
  rows: RowPreview[];
  companies: ImportedCompany[];
  /** The rows that are on the site already, each with its company's id. */
  recognised: (Identity & { id: string })[];
}

const sectorsByKey = new Map(sectors.map((sector) => [looseKey(sector), sector]));

export function matchSector(typed: string): Sector | undefined {
  return sectorsByKey.get(looseKey(typed));
}

/** Each sector that the site does not have, once however it is typed, the commonest first. */
export function findUnknownSectors({ rows }: CompanyList): UnknownSector[] {
  const unknown = new Map<string, UnknownSector>();
  for (const { sector: typed } of rows) {
    if (!typed || matchSector(typed)) continue;
    const key = looseKey(typed);
    const sector = unknown.get(key) ?? { key, typed: truncate(typed, 80), rows: 0 };
    unknown.set(key, { ...sector, rows: sector.rows + 1 });
  }
  return [...unknown.values()].sort((a, b) => b.rows - a.rows);
}

function whyKnown({ name, state }: KnownCompany): string {
  // A company that asked to be removed must not come back with next year's list.
  if (state === "deleted") return `${name} was deleted from the site.`;
  return state === "pending"
    ? `${name} is on the site already, waiting for approval. If you reject it, import this row again.`
    : `${name} is on the site already.`;
}

export async function planImport(
  list: CompanyList,
  choices: ImportChoices,
  known: KnownCompanies,
): Promise<ImportPlan> {
  const matches = new Map<CheckedRow, KnownCompany | undefined>();
  for await (const row of paced(list.rows)) {
    if ("details" in row) matches.set(row, known.find(row.details));
  }
  const accountedFor = new Set(matches.values());
  const earlier = new ByName<number>();
  const leftOut = new Set(choices.leftOut);
  const chosenSectors = new Map(Object.entries(choices.sectors));
  const companies: ImportedCompany[] = [];
  const recognised: ImportPlan["recognised"] = [];
  let incomplete = 0;

  function whyDuplicate(row: CheckedRow, details: CompanyDetails): string | undefined {
    const match = matches.get(row);
    if (match) {
      recognised.push({ id: match.id, name: details.name, postcode: details.postcode });
      return whyKnown(match);
    }
    const twin = earlier.find(details);
    if (twin) return `The same company as row ${twin}.`;
    const likely = known.findLikely(details).find((company) => !accountedFor.has(company));
    if (!likely) return undefined;
    accountedFor.add(likely);
    earlier.add(details, row.number);
    return `${whyKnown(likely)} It has been edited, so its postcode may have been this one. If this is another company, add it by hand.`;
  }

  function planRow(row: CheckedRow): Omit<RowPreview, "number" | "name"> {
    if (leftOut.has(row.number)) {
      // A repeat of it further down must not take its place unseen.
      if ("details" in row) earlier.add(row.details, row.number);
      return { outcome: "leftOut", notes: [] };
    }
    if ("problems" in row) return { outcome: "wrong", notes: row.problems };
    const { details, sector: typed } = row;
    const duplicate = whyDuplicate(row, details);
    if (duplicate) return { outcome: "duplicate", notes: [duplicate] };

    const sector = typed
      ? (matchSector(typed) ?? chosenSectors.get(looseKey(typed)) ?? null)
      : null;
    const isThin =
      itemsStillNeeded(checklist({ ...details, sector, logoId: null, heroId: null })) > 0;
    const company = { ...details, sector, listedByAdmin: isThin && choices.listAll };
    const isElsewhere = known.byName.has(details.name) || earlier.has(details.name);
    const wasRejected = known.rejected.has(details.name);
    const notes = [
      isElsewhere && "Another company has this name, at a different postcode.",
      wasRejected && "A registration under this name was rejected. This gets a page of its own.",
      typed && !sector && `The sector “${truncate(typed, 80)}” is unknown, so is left blank.`,
      isThin && !choices.listAll && "It has too few details to be listed.",
    ].filter((note): note is string => Boolean(note));

    earlier.add(details, row.number);
    companies.push(company);
    if (isThin) incomplete++;
    const hasNamesake = isElsewhere || wasRejected;
    return { outcome: "new", notes, details: describe(company), hasNamesake };
  }

  const rows: RowPreview[] = [];
  const counts = { new: 0, duplicate: 0, wrong: 0, leftOut: 0 };
  for await (const row of paced(list.rows)) {
    const planned = planRow(row);
    counts[planned.outcome]++;
    rows.push({ number: row.number, name: row.name, ...planned });
  }
  const unknownSectors = findUnknownSectors(list);
  const summary = { counts, incomplete, unknownSectors, unread: list.unread };
  return { summary, rows, companies, recognised };
}

/** The values as they would be saved, so that a misreading can be seen. */
function describe(company: ImportedCompany): string {
  const { sector, address, town, postcode, phone, email, website, teamSize, founded } = company;
  const since = founded && `founded ${founded}`;
  return [sector, address, town, postcode, phone, email, website, teamSize, since]
    .filter(Boolean)
    .join(" · ");
}
