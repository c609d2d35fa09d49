import { phraseFor } from "~/features/applications/application";
import { db } from "~/platform/db.server";
import { nameOrAddress, recordPath } from "~/features/moderation/record";

export interface Named {
  name: string;
  /** Its page in the console, if it still has one. */
  path: string | null;
  /** Whose it is, and its name in a sentence about them: "their application for Welder". */
  own?: { accountId: string; name: string };
}

interface Reference {
  entityType: string;
  entityId: string;
}

export const personFields = { id: true, firstName: true, lastName: true, email: true } as const;

type Finder = (where: { id: { in: string[] } }) => Promise<[id: string, Named][]>;

const titledFields = { id: true, title: true, company: { select: { deletedAt: true } } } as const;

/** A deleted company's jobs and stories have no page. */
function nameTitled(
  type: "job" | "story",
  rows: { id: string; title: string; company: { deletedAt: Date | null } }[],
): [id: string, Named][] {
  return rows.map(({ id, title, company }) => [
    id,
    { name: title, path: company.deletedAt ? null : recordPath(type, id) },
  ]);
}

const finders: Record<string, Finder> = {
  async account(where) {
    const rows = await db().account.findMany({ where, select: personFields });
    return rows.map((row) => [
      row.id,
      { name: nameOrAddress(row), path: recordPath("account", row.id) },
    ]);
  },
  async company(where) {
    const select = { id: true, name: true, deletedAt: true } as const;
    const rows = await db().company.findMany({ where, select });
    return rows.map(({ id, name, deletedAt }) => [
      id,
      { name, path: deletedAt ? null : recordPath("company", id) },
    ]);
  },
  async job(where) {
    return nameTitled("job", await db().job.findMany({ where, select: titledFields }));
  },
  async story(where) {
    return nameTitled("story", await db().story.findMany({ where, select: titledFields }));
  },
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
    return rows.map((row) => [
      row.id,
      {
        name: `${nameOrAddress(row.applicant)}’s ${phraseFor(row)}`,
        path: recordPath("application", row.id),
        own: { accountId: row.applicant.id, name: `their ${phraseFor(row)}` },
      },
    ]);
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
        path: `/admin/claims/${id}`,
        own: { accountId: claimant.id, name: `their claim to ${company.name}` },
      },
    ]);
  },
  async report(where) {
    const rows = await db().report.findMany({ where, select: { id: true, subject: true } });
    return rows.map(({ id, subject }) => [
      id,
      { name: `a report about a ${subject}`, path: `/admin/reports/${id}` },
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
