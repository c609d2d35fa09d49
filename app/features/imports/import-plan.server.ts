import {
  checklist,
  itemsStillNeeded,
  type ProfileContent,
} from "~/features/companies/profile/completeness";
import { gainsFor, type Filling } from "~/features/companies/profile/fill-page.server";
import { sectorMatcher, type MatchSector } from "~/features/site/sectors.server";
import { countOutcomes } from "~/features/spreadsheets/importer";
import { looseKey, truncate } from "~/lib/text/text";
import { yielding } from "~/platform/yielding.server";
import type { CheckedRow, CompanyList } from "./company-list.server";
import type { CompanyDetails } from "./company-row";
import {
  outcomeLabels,
  type ImportChoices,
  type ImportSummary,
  type RowPreview,
  type UnknownSector,
} from "./import-preview";
import {
  ByName,
  findKnownCompanies,
  keysOf,
  type Keys,
  type KnownCompany,
} from "./known-companies.server";
import { describe, whyFilled, whyKnown } from "./row-notes";

export type ImportedCompany = CompanyDetails & { sector: string | null; listedByAdmin: boolean };

/** What an import would do. The preview and the import itself both come from this. */
export interface ImportPlan {
  summary: ImportSummary;
  rows: RowPreview[];
  companies: ImportedCompany[];
  fillings: Filling[];
  /** The rows that are on the site already, each with its company's id. */
  recognised: (Keys & { id: string })[];
}

type SoundRow = Extract<CheckedRow, { details: unknown }> & { keys: Keys; match?: KnownCompany };
type Candidate = SoundRow | (Extract<CheckedRow, { problems: unknown }> & { match?: never });
type Planned = Omit<RowPreview, "number" | "title">;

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

/** What importing the list would do now. It changes nothing. */
export async function planImport(list: CompanyList, choices: ImportChoices): Promise<ImportPlan> {
  const known = await findKnownCompanies();
  const matchSector = await sectorMatcher();
  const candidates: Candidate[] = [];
  for await (const row of yielding(list.rows)) {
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
  const fillings: Filling[] = [];
  const recognised: ImportPlan["recognised"] = [];
  const matched = new Set<KnownCompany>();
  const firstWithEmail = new Map<string, number>();
  let incomplete = 0;

  function sectorOf({ sector: typed }: SoundRow): string | null {
    return typed ? (matchSector(typed) ?? chosenSectors.get(looseKey(typed)) ?? null) : null;
  }

  /** What there is to say of a row that will be saved, and whether it needs the admin to list it. */
  function review(
    row: SoundRow,
    saved: ProfileContent,
    warnings: (string | false)[],
  ): { listedByAdmin: boolean; preview: Omit<Planned, "outcome"> } {
    const email = saved.email?.toLowerCase();
    const sharer = email && firstWithEmail.get(email);
    if (email && !sharer) firstWithEmail.set(email, row.number);
    const isThin = itemsStillNeeded(checklist(saved)) > 0;
    if (isThin) incomplete++;
    const toCheck = [
      ...warnings,
      ...(row.notes ?? []),
      sharer &&
        `Row ${sharer} has the same email address. An address can own only one page, so invite one of them at another.`,
    ];
    const notes = [
      ...toCheck,
      row.sector &&
        !saved.sector &&
        `The sector “${truncate(row.sector, 80)}” is unknown, so is left blank.`,
      isThin && !choices.listAll && "It has too few details to be listed.",
    ].filter((note): note is string => Boolean(note));
    return {
      listedByAdmin: isThin && choices.listAll,
      preview: { notes, details: describe(saved), needsLook: toCheck.some(Boolean) },
    };
  }

  function planKnown(row: SoundRow, company: KnownCompany): Planned {
    const { page } = company;
    const { keys, details } = row;
    const isFirst = !matched.has(company);
    matched.add(company);
    recognised.push({ ...keys, id: company.id });
    const duplicate: Planned = { outcome: "duplicate", notes: [whyKnown(company)] };
    // With no postcode to go by, one of several namesakes must not be given another's address.
    const namesakes = [...known.byName.all(keys.name), ...known.sourced.all(keys.name)];
    if (!page || !isFirst || (!keys.postcode && company.postcode && namesakes.length > 1))
      return duplicate;
    const gains = gainsFor(page, { ...details, sector: sectorOf(row) });
    if (page.origin === "member" && Object.keys(gains).length === 0) return duplicate;

    const { listedByAdmin, preview } = review(row, { ...page, ...gains }, [
      whyFilled(company, page, gains),
    ]);
    fillings.push({ id: page.id, gains: listedByAdmin ? { ...gains, listedByAdmin } : gains });
    earlier.add(keys, row.number);
    return { outcome: "filled", ...preview };
  }

  function planNew(row: SoundRow): Planned {
    const { name } = row.keys;
    const details = { ...row.details, sector: sectorOf(row) };
    const { listedByAdmin, preview } = review(row, { ...details, logoId: null, heroId: null }, [
      (known.byName.has(name) || known.sourced.has(name) || earlier.has(name)) &&
        "Another company has this name, at a different postcode.",
      known.rejected.has(name) &&
        "A registration under this name was rejected. This gets a page of its own.",
    ]);
    earlier.add(row.keys, row.number);
    companies.push({ ...details, listedByAdmin });
    return { outcome: "new", ...preview };
  }

  function planRow(row: Candidate): Planned {
    if (leftOut.has(row.number)) {
      // A repeat of it further down must not take its place unseen.
      if ("keys" in row) earlier.add(row.keys, row.number);
      if (row.match) matched.add(row.match);
      return { outcome: "leftOut", notes: [] };
    }
    if ("problems" in row)
      return { outcome: row.isDissolved ? "dissolved" : "wrong", notes: row.problems };
    if (row.match) return planKnown(row, row.match);
    const twin = earlier.find(row.keys);
    if (twin) return { outcome: "duplicate", notes: [`The same company as row ${twin}.`] };

    const isFree = (company: KnownCompany): boolean => !accountedFor.has(company);
    const likely = known.findLikely(row.keys).find(isFree);
    if (likely) {
      accountedFor.add(likely);
      earlier.add(row.keys, row.number);
      const note = `${whyKnown(likely)} It has been edited, so its postcode may have been this one. If this is another company, add it by hand.`;
      return { outcome: "duplicate", notes: [note] };
    }
    const sourced = known.sourced.all(row.keys.name).find(isFree);
    if (!sourced) return planNew(row);
    accountedFor.add(sourced);
    return planKnown(row, sourced);
  }

  const rows: RowPreview[] = [];
  for await (const row of yielding(candidates))
    rows.push({ number: row.number, label: `Row ${row.number}`, title: row.name, ...planRow(row) });
  const unknownSectors = findUnknownSectors(list, matchSector);
  const summary = { counts: countOutcomes(outcomeLabels, rows), incomplete, unknownSectors };
  return { summary, rows, companies, fillings, recognised };
}
