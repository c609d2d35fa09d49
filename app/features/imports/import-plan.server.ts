import { checklist, itemsStillNeeded } from "~/features/companies/profile/completeness";
import { sectorMatcher, type MatchSector } from "~/features/site/sectors.server";
import { looseKey, truncate } from "~/lib/text/text";
import { paced } from "~/platform/paced.server";
import type { CheckedRow, CompanyList } from "./company-list.server";
import type { CompanyDetails } from "./company-row";
import type { ImportChoices, ImportSummary, RowPreview, UnknownSector } from "./import-preview";
import {
  ByName,
  keysOf,
  type Keys,
  type KnownCompanies,
  type KnownCompany,
} from "./known-companies.server";

export type ImportedCompany = CompanyDetails & { sector: string | null; listedByAdmin: boolean };

/** What an import would do. The preview and the import itself both come from this. */
export interface ImportPlan {
  summary: ImportSummary;
  rows: RowPreview[];
  companies: ImportedCompany[];
  /** The rows that are on the site already, each with its company's id. */
  recognised: (Keys & { id: string })[];
}

type Candidate = Pick<CheckedRow, "number" | "name" | "sector"> & { match?: KnownCompany } & (
    { problems: string[] } | { details: CompanyDetails; keys: Keys }
  );

/** Each sector that the site does not have, once however it is typed, the commonest first. */
export function findUnknownSectors(
  { rows }: CompanyList,
  matchSector: MatchSector,
): UnknownSector[] {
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
  const matchSector = await sectorMatcher();
  const candidates: Candidate[] = [];
  for await (const row of paced(list.rows)) {
    if ("problems" in row) {
      candidates.push(row);
    } else {
      const keys = keysOf(row.details);
      candidates.push({ ...row, keys, match: known.find(keys) });
    }
  }
  // A company stands for one row, so one that is found for certain is not guessed at for another.
  const accountedFor = new Set(candidates.map(({ match }) => match));
  const earlier = new ByName<number>();
  const leftOut = new Set(choices.leftOut);
  const chosenSectors = new Map(Object.entries(choices.sectors));
  const companies: ImportedCompany[] = [];
  const recognised: ImportPlan["recognised"] = [];
  let incomplete = 0;

  function whyDuplicate({ number, match }: Candidate, keys: Keys): string | undefined {
    if (match) {
      recognised.push({ ...keys, id: match.id });
      return whyKnown(match);
    }
    const twin = earlier.find(keys);
    if (twin) return `The same company as row ${twin}.`;
    const likely = known.findLikely(keys).find((company) => !accountedFor.has(company));
    if (!likely) return undefined;
    accountedFor.add(likely);
    earlier.add(keys, number);
    return `${whyKnown(likely)} It has been edited, so its postcode may have been this one. If this is another company, add it by hand.`;
  }

  function planRow(row: Candidate): Omit<RowPreview, "number" | "name"> {
    if (leftOut.has(row.number)) {
      // A repeat of it further down must not take its place unseen.
      if ("keys" in row) earlier.add(row.keys, row.number);
      return { outcome: "leftOut", notes: [] };
    }
    if ("problems" in row) return { outcome: "wrong", notes: row.problems };
    const { details, keys, sector: typed } = row;
    const duplicate = whyDuplicate(row, keys);
    if (duplicate) return { outcome: "duplicate", notes: [duplicate] };

    const sector = typed
      ? (matchSector(typed) ?? chosenSectors.get(looseKey(typed)) ?? null)
      : null;
    const isThin =
      itemsStillNeeded(checklist({ ...details, sector, logoId: null, heroId: null })) > 0;
    const company = { ...details, sector, listedByAdmin: isThin && choices.listAll };
    const isElsewhere = known.byName.has(keys.name) || earlier.has(keys.name);
    const wasRejected = known.rejected.has(keys.name);
    const notes = [
      isElsewhere && "Another company has this name, at a different postcode.",
      wasRejected && "A registration under this name was rejected. This gets a page of its own.",
      typed && !sector && `The sector “${truncate(typed, 80)}” is unknown, so is left blank.`,
      isThin && !choices.listAll && "It has too few details to be listed.",
    ].filter((note): note is string => Boolean(note));

    earlier.add(keys, row.number);
    companies.push(company);
    if (isThin) incomplete++;
    const hasNamesake = isElsewhere || wasRejected;
    return { outcome: "new", notes, details: describe(company), hasNamesake };
  }

  const rows: RowPreview[] = [];
  const counts = { new: 0, duplicate: 0, wrong: 0, leftOut: 0 };
  for await (const row of paced(candidates)) {
    const planned = planRow(row);
    counts[planned.outcome]++;
    rows.push({ number: row.number, name: row.name, ...planned });
  }
  const unknownSectors = findUnknownSectors(list, matchSector);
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
