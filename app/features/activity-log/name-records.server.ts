import { nameOrAddress, personFields } from "~/features/accounts/account";
import { phraseFor } from "~/features/applications/application";
import type { PublishedKind } from "~/features/companies/published-kind";
import { publishedKinds, publishedTypes } from "~/features/published/kinds.server";
import { href, type Href } from "~/lib/href";
import { db } from "~/platform/db.server";

export interface Named {
  name: string;
  /** Its page in the console, if it still has one. */
  path: Href | null;
  /** Whose it is, and its name in a sentence about them: "their application for Welder". */
  own?: { accountId: string; name: string };
}

interface Reference {
  entityType: string;
  entityId: string;
}

type Finder = (where: { id: { in: string[] } }) => Promise<[id: string, Named][]>;

/** A deleted company and what it published have no page. */
function publishedFinder(kind: PublishedKind): Finder {
  return async (where) =>
    (await kind.find({ ids: where.id.in })).map(({ id, title, company }) => [
      id,
      { name: title, path: company.deletedAt ? null : kind.consolePath(id) },
    ]);
}

const finders: Record<string, Finder> = {
  async account(where) {
    const rows = await db().account.findMany({ where, select: personFields });
    return rows.map((row) => [
      row.id,
      { name: nameOrAddress(row), path: href("/admin/profiles/:id", row.id) },
    ]);
  },
  ...Object.fromEntries(
    publishedTypes.map((type) => [type, publishedFinder(publishedKinds[type])]),
  ),
  async application(where) {
    const rows = await db().application.findMany({
      where,
      select: {
        id: true,
        enquiryKind: true,
        applicant: { select: personFields },
        job: { select: { title: true } },
      },
    });
    // A family's placement is logged as an application is, and has none.
    const ids = where.id.in.filter((id) => !rows.some((row) => row.id === id));
    const found =
      ids.length === 0
        ? []
        : await db().placement.findMany({
            where: { id: { in: ids }, foundByFamily: true },
            select: { id: true },
          });
    return [
      ...rows.map((row): [string, Named] => [
        row.id,
        {
          name: `${nameOrAddress(row.applicant)}’s ${phraseFor(row)}`,
          path: href("/admin/applications/:id", row.id),
          own: { accountId: row.applicant.id, name: `their ${phraseFor(row)}` },
        },
      ]),
      ...found.map(({ id }): [string, Named] => [
        id,
        { name: "a family", path: href("/placements/:id", id) },
      ]),
    ];
  },
  async claim(where) {
    const rows = await db().claim.findMany({
      where,
      select: { id: true, claimant: { select: personFields }, company: { select: { name: true } } },
    });
    return rows.map(({ id, claimant, company }) => [
      id,
      {
        name: `${nameOrAddress(claimant)}’s claim to ${company.name}`,
        path: href("/admin/claims/:id", id),
        own: { accountId: claimant.id, name: `their claim to ${company.name}` },
      },
    ]);
  },
  async school(where) {
    const rows = await db().school.findMany({ where, select: { id: true, name: true } });
    return rows.map(({ id, name }) => [id, { name, path: href("/admin/schools/:id", id) }]);
  },
  async report(where) {
    const rows = await db().report.findMany({ where, select: { id: true, subject: true } });
    return rows.map(({ id, subject }) => [
      id,
      { name: `a report about a ${subject}`, path: href("/admin/reports/:id", id) },
    ]);
  },
};

/** Today's names for these records, by id, in one query for each type. Deleted ones are left out. */
export async function nameRecords(references: Reference[]): Promise<Map<string, Named>> {
  const found = await Promise.all(
    Object.entries(finders).map(([type, find]) => {
      const ids = references.flatMap((one) => (one.entityType === type ? one.entityId : []));
      return ids.length > 0 ? find({ id: { in: ids } }) : [];
    }),
  );
  return new Map(found.flat());
}
