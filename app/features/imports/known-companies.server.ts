import { hash } from "node:crypto";
import { nameKey } from "~/features/companies/name-key";
import { findOpenPages, type OpenPage } from "~/features/companies/profile/fill-page.server";
import { slugify } from "~/lib/text/slug";
import { db } from "~/platform/db.server";
import { yielding } from "~/platform/yielding.server";

/** What tells one company from another. */
export interface Identity {
  name: string;
  postcode: string | null;
}

export interface KnownCompany extends Identity {
  id: string;
  state: "approved" | "pending" | "rejected" | "deleted";
  isEdited: boolean;
  /** All that is left of the names that it had before. */
  oldSlugs: string[];
  /** Of the rows that stood for it in earlier lists. */
  fingerprints: string[];
  /** What it says now, if a list may add to it. */
  page?: OpenPage;
}

/** Marks a company that was imported before rows were remembered. */
const unknownRow = "";

/** An identity as it is compared: a name ignores case, accents, punctuation, "The" and "Ltd". */
export interface Keys extends Identity {
  /** The name as an old slug would have it, which is without any "&". */
  slug: string;
}

function slugKey(slug: string): string {
  return slug.replace(/^the-|-(ltd|limited|llp|plc|cic)$|-and(?=-)|-/g, "");
}

export function keysOf({ name, postcode }: Identity): Keys {
  return { name: nameKey(name), slug: slugKey(slugify(name, "company")), postcode };
}

/** Hashed, so that a name or postcode that its owner has taken down is not kept to be read. */
function fingerprint({ name, postcode }: Keys): string {
  return hash("sha256", `${name} ${postcode ?? ""}`, "base64url");
}

/** Things are the same if their names are, unless their postcodes tell them apart. */
export class ByName<Thing> {
  private readonly things = new Map<string, Map<string | null, Thing>>();

  add({ name, postcode }: Identity, thing: Thing): void {
    this.things.set(name, (this.things.get(name) ?? new Map()).set(postcode, thing));
  }

  find({ name, postcode }: Identity): Thing | undefined {
    const namesakes = this.things.get(name);
    if (!postcode) return namesakes?.values().next().value;
    return namesakes?.get(postcode) ?? namesakes?.get(null);
  }

  all(name: string): Thing[] {
    return [...(this.things.get(name)?.values() ?? [])];
  }

  has(name: string): boolean {
    return this.things.has(name);
  }
}

/** The site's companies, to be found by what a list calls them, however they have changed since. */
class KnownCompanies {
  readonly byName = new ByName<KnownCompany>();
  /** Anybody can register under a company's name, so these do not stand for it. */
  readonly rejected = new ByName<KnownCompany>();
  /** Unclaimed pages that a source made. Their postcodes are only where a job was. */
  readonly sourced = new ByName<KnownCompany>();
  private readonly byOldSlug = new ByName<KnownCompany>();
  private readonly byFingerprint = new Map<string, KnownCompany>();
  /** Edited since an import that did not record their rows, so their postcodes prove nothing. */
  private readonly untraced = new Map<string, KnownCompany[]>();

  add(company: KnownCompany): void {
    const { postcode, state, isEdited, fingerprints } = company;
    const keys = keysOf(company);
    const oldSlugs = company.oldSlugs.map(slugKey);
    if (state === "rejected") return this.rejected.add(keys, company);
    (company.page?.origin === "source" ? this.sourced : this.byName).add(keys, company);
    for (const slug of oldSlugs) this.byOldSlug.add({ name: slug, postcode }, company);
    for (const each of fingerprints) this.byFingerprint.set(each, company);
    if (!isEdited || !fingerprints.includes(unknownRow)) return;
    for (const slug of [keys.slug, ...oldSlugs]) {
      this.untraced.set(slug, [...(this.untraced.get(slug) ?? []), company]);
    }
  }

  find(row: Keys): KnownCompany | undefined {
    return (
      this.byName.find(row) ??
      this.byFingerprint.get(fingerprint(row)) ??
      this.sourced.find(row) ??
      this.byOldSlug.find({ name: row.slug, postcode: row.postcode })
    );
  }

  /** Those that this row may have been, before their postcodes were corrected. */
  findLikely({ slug }: Keys): KnownCompany[] {
    return this.untraced.get(slug) ?? [];
  }
}

export async function findKnownCompanies(): Promise<KnownCompanies> {
  // "acme-2" was called Acme if "acme" was taken, and is otherwise a name with a number in it.
  const companies = await db().$queryRaw<KnownCompany[]>`
    SELECT id, name, postcode, version > 1 AS "isEdited",
      CASE WHEN deleted_at IS NULL OR review = 'rejected' THEN review::text ELSE 'deleted' END
        AS state,
      ARRAY(
        SELECT unnest(array_remove(ARRAY[old.slug, base.slug], NULL))
        FROM company_slugs old LEFT JOIN company_slugs base
          ON base.slug = substring(old.slug FROM '^(.+)-[0-9]+$')
        WHERE old.company_id = companies.id AND old.slug <> companies.slug
      ) AS "oldSlugs",
      ARRAY(SELECT fingerprint FROM imported_rows WHERE company_id = companies.id) AS fingerprints
    FROM companies WHERE origin IN ('member', 'source')`;
  const pages = await findOpenPages();
  const known = new KnownCompanies();
  for await (const company of yielding(companies))
    known.add({ ...company, page: pages.get(company.id) });
  return known;
}

/** So that these rows still find their companies after a rename or a move. */
export async function rememberRows(rows: (Keys & { id: string })[]): Promise<void> {
  await db().$executeRaw`
    INSERT INTO imported_rows (company_id, fingerprint)
    SELECT * FROM unnest(${rows.map(({ id }) => id)}::text[], ${rows.map(fingerprint)}::text[])
    ON CONFLICT DO NOTHING`;
}
