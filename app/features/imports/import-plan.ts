import { checklist, itemsStillNeeded } from "~/features/companies/completeness";
import { truncate } from "~/lib/text";
import { type Sector, sectors } from "~/site";
import { type CompanyDetails, looseKey, readCompanyRow, valueOf } from "./company-row";
import type { CompanySheet } from "./company-sheet";
import type { ImportChoices, ImportSummary, RowPreview, UnknownSector } from "./import-preview";

export type ImportedCompany = CompanyDetails & { sector: Sector | null; listedByAdmin: boolean };

export interface KnownCompany {
  name: string;
  postcode: string | null;
  deletedAt: Date | null;
}

/** What an import would do. The preview and the import itself both come from this. */
export interface ImportPlan {
  summary: ImportSummary;
  rows: RowPreview[];
  companies: ImportedCompany[];
}

const sectorsByKey = new Map(sectors.map((sector) => [looseKey(sector), sector]));

export function matchSector(typed: string): Sector | undefined {
  return sectorsByKey.get(looseKey(typed));
}

/** Each sector that the site does not have, once however it is typed, the commonest first. */
export function findUnknownSectors({ rows }: CompanySheet): UnknownSector[] {
  const unknown = new Map<string, UnknownSector>();
  for (const { cells } of rows) {
    const typed = valueOf(cells.sector);
    if (!typed || matchSector(typed)) continue;
    const key = looseKey(typed);
    const sector = unknown.get(key) ?? { key, typed: truncate(typed, 80), rows: 0 };
    unknown.set(key, { ...sector, rows: sector.rows + 1 });
  }
  return [...unknown.values()].sort((a, b) => b.rows - a.rows);
}

function nameKey(name: string): string {
  return looseKey(name.replace(/^the\s|[\s,]+(ltd|limited|llp|plc|cic)\.?$/gi, "")) || name;
}

/** Companies are the same if their names are, unless their postcodes tell them apart. */
class Register {
  /** By name and then postcode, why a row that matches is left out. */
  private readonly byName = new Map<string, Map<string | null, string>>();

  add({ name, postcode }: Pick<KnownCompany, "name" | "postcode">, reason: string): void {
    const namesakes = this.byName.get(nameKey(name)) ?? new Map<string | null, string>();
    this.byName.set(nameKey(name), namesakes.set(postcode, reason));
  }

  find({ name, postcode }: CompanyDetails): { same?: string; hasNamesake: boolean } {
    const namesakes = this.byName.get(nameKey(name));
    const [first] = namesakes?.values() ?? [];
    const same = postcode ? (namesakes?.get(postcode) ?? namesakes?.get(null)) : first;
    return { same, hasNamesake: first !== undefined };
  }
}

function registerOf(known: KnownCompany[]): Register {
  const register = new Register();
  for (const company of known) {
    // A company that asked to be removed must not come back with next year's list.
    const reason = company.deletedAt
      ? `${company.name} was deleted from the site.`
      : `${company.name} is on the site already.`;
    register.add(company, reason);
  }
  return register;
}

export function planImport(
  sheet: CompanySheet,
  choices: ImportChoices,
  known: KnownCompany[],
): ImportPlan {
  const register = registerOf(known);
  const chosenSectors = new Map(Object.entries(choices.sectors));
  const companies: ImportedCompany[] = [];
  const counts = { new: 0, duplicate: 0, wrong: 0 };
  let incomplete = 0;

  const rows = sheet.rows.map((row): RowPreview => {
    const shown = { number: row.number, name: truncate(row.cells.name ?? "", 120) };
    const read = readCompanyRow(row);
    if ("problems" in read) return { ...shown, outcome: "wrong", notes: read.problems };
    const { details } = read;
    const { same, hasNamesake } = register.find(details);
    if (same) return { ...shown, outcome: "duplicate", notes: [same] };
    register.add(details, `The same company as row ${row.number}.`);

    const typed = valueOf(row.cells.sector);
    const sector = typed
      ? (matchSector(typed) ?? chosenSectors.get(looseKey(typed)) ?? null)
      : null;
    const isThin =
      itemsStillNeeded(checklist({ ...details, sector, logoId: null, heroId: null })) > 0;
    if (isThin) incomplete++;
    const company = { ...details, sector, listedByAdmin: isThin && choices.listAll };
    companies.push(company);

    const notes = [
      hasNamesake && "Another company has this name, at a different postcode.",
      typed && !sector && `The sector “${truncate(typed, 80)}” is unknown, so is left blank.`,
      isThin && !choices.listAll && "It has too few details to be listed.",
    ].filter((note): note is string => Boolean(note));
    return { ...shown, outcome: "new", notes, details: describe(company) };
  });

  for (const { outcome } of rows) counts[outcome]++;
  const unknownSectors = findUnknownSectors(sheet);
  return { rows, companies, summary: { counts, incomplete, unknownSectors, unread: sheet.unread } };
}

/** The values as they would be saved, so that a misreading can be seen. */
function describe(company: ImportedCompany): string {
  const { sector, address, town, postcode, phone, email, website, teamSize, founded } = company;
  const since = founded && `founded ${founded}`;
  return [sector, address, town, postcode, phone, email, website, teamSize, since]
    .filter(Boolean)
    .join(" · ");
}
