// Whose page an advert belongs on.
import { hash } from "node:crypto";
import { canBeOwned } from "~/features/companies/company";
import { nameKey } from "~/features/companies/name-key";
import { db, type Prisma } from "~/platform/db.server";
import { inBatches } from "~/platform/formats/csv.server";
import { yielding } from "~/platform/yielding.server";
import type { Employer } from "../source";
import type { Listing } from "./recognise.server";

export const keyOf = (employer: Employer | null): string =>
  employer
    ? hash("sha256", `${nameKey(employer.name)} ${employer.postcode ?? ""}`, "base64url")
    : "";

/** The same at every postcode. */
export const keyOfName = (employer: Pick<Employer, "name"> | null): string =>
  employer ? keyOf({ name: employer.name, postcode: "anywhere" }) : "";

const pageFields = {
  id: true,
  name: true,
  slug: true,
  town: true,
  postcode: true,
  origin: true,
  suspendedAt: true,
  deletedAt: true,
  slugs: { select: { slug: true } },
} satisfies Prisma.CompanySelect;

export type KnownPage = Prisma.CompanyGetPayload<{ select: typeof pageFields }>;

export interface Pages {
  byId: Map<string, KnownPage>;
  /** The page that this source remembers for an employer, or else the likeliest with its name. */
  find(employer: Employer | null): KnownPage | undefined;
  /** The pages that have or had its name, or that a source has given that name before. */
  namesakes(employer: Employer): KnownPage[];
  remember(employer: Employer, page: KnownPage): void;
  /** What has been newly remembered, as page ids by key. */
  learnt: Map<string, string>;
}

/** A suspension must not be escaped by giving another address. Two members cannot be told apart. */
function likeliest(namesakes: KnownPage[], { town }: Employer): KnownPage | undefined {
  const live = namesakes.filter(({ deletedAt }) => !deletedAt);
  const members = live.filter(({ origin }) => origin === "member");
  const local = members.filter((page) => town && page.town?.toLowerCase() === town.toLowerCase());
  return (
    live.find(({ suspendedAt }) => suspendedAt) ??
    [members, local].find(({ length }) => length === 1)?.[0] ??
    live.find(({ origin }) => origin === "source") ??
    (live.length === 0 ? namesakes[0] : undefined)
  );
}

export async function findPages(sourceId: string): Promise<Pages> {
  const byId = new Map<string, KnownPage>();
  const byKey = new Map<string, Set<KnownPage>>();
  const index = (key: string, page: KnownPage): unknown =>
    byKey.set(key, (byKey.get(key) ?? new Set<KnownPage>()).add(page));

  const companies = inBatches((range) =>
    db().company.findMany({
      where: { review: "approved" },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      select: pageFields,
      ...range,
    }),
  );
  for await (const page of yielding(companies)) {
    byId.set(page.id, page);
    if (!canBeOwned(page)) continue;
    // Its old addresses are all that is kept of its old names.
    const former = page.slugs
      .filter(({ slug }) => slug !== page.slug)
      .map(({ slug }) => slug.replace(/-\d$/, "").replaceAll("-", " "));
    for (const name of [page.name, ...former]) index(keyOfName({ name }), page);
    if (page.postcode) index(keyOf(page), page);
  }

  const remembered = new Map<string, KnownPage>();
  for (const match of await db().sourcedEmployer.findMany()) {
    const page = byId.get(match.companyId);
    if (page && match.sourceId === sourceId) remembered.set(match.key, page);
    if (page && match.key) index(match.key, page);
  }

  const under = (key: string): KnownPage[] => [...(byKey.get(key) ?? [])];
  const namesakes = (employer: Employer): KnownPage[] => [
    // An address has no "&".
    ...new Set(
      [employer.name, employer.name.replaceAll("&", "")].flatMap((name) =>
        under(keyOfName({ name })),
      ),
    ),
  ];
  const learnt = new Map<string, string>();
  return {
    byId,
    namesakes,
    learnt,
    find(employer) {
      const before = remembered.get(keyOf(employer));
      if (before || !employer) return before;
      const exact = employer.postcode ? under(keyOf(employer)) : [];
      return likeliest(exact, employer) ?? exact[0] ?? likeliest(namesakes(employer), employer);
    },
    remember(employer, page) {
      for (const key of [keyOf(employer), keyOfName(employer)]) {
        if (remembered.has(key)) continue;
        remembered.set(key, page);
        learnt.set(key, page.id);
        index(key, page);
      }
    },
  };
}

/** The page that a known advert's job stays on, unless the source now gives it to somebody else. */
export function keptPage(pages: Pages, { item, seen, before }: Listing): KnownPage | undefined {
  const page = before?.job ? pages.byId.get(before.job.companyId) : undefined;
  if (!before || !page || before.disowned || before.moved) return page;
  if (seen.isTied) return undefined;
  if (page.suspendedAt || page.deletedAt) return page;
  const { employer } = item;
  if (before.traits?.isTied) return undefined;
  if (!employer || !seen.employer) return before.seen && before.traits?.employer ? undefined : page;
  if (page.origin === "hidden") return undefined;

  const earlierName = before.seen ? (before.traits?.employer ?? "") : seen.employer;
  const isRespelt =
    earlierName !== seen.employer &&
    earlierName !== "" &&
    (earlierName.startsWith(seen.employer) || seen.employer.startsWith(earlierName)) &&
    pages.namesakes(employer).length === 0;
  const isNamesake = pages.namesakes(employer).includes(page);
  if (isRespelt || isNamesake) pages.remember(employer, page);
  return isRespelt || isNamesake || earlierName === seen.employer ? page : undefined;
}

/** For the preview, when a page was chosen on less than a name and a postcode. */
export function noteOnPage(
  pages: Pages,
  employer: Employer | null,
  page: KnownPage | undefined,
): string | undefined {
  if (!employer || (employer.postcode && employer.postcode === page?.postcode)) return undefined;
  if (page?.origin === "member")
    return `It is matched to ${page.name}${page.postcode ? `, at ${page.postcode},` : ""} by name alone. If that is another firm, move the job afterwards.`;
  if (pages.namesakes(employer).filter(({ origin }) => origin === "member").length > 1)
    return `More than one member is called ${employer.name}. If it is one of them, merge the pages afterwards.`;
  return undefined;
}
