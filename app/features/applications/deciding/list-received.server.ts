import type { Member } from "~/features/accounts/account";
import { personNamed } from "~/features/accounts/person-named.server";
import { paged, type Page } from "~/lib/paging";
import { findContacts } from "~/lib/text/hide-contacts";
import { containsWords, type SearchedWord } from "~/platform/contains-words.server";
import { db, type Prisma } from "~/platform/db.server";
import { aged, isNew, sentTo } from "../access.server";
import { enquiriesOnly, statuses, type Status } from "../application";
import { nameForCompany, withYoungerBand } from "../company-view";
import { summaryFields } from "../status-label";

export interface ReceivedFilter {
  job?: string;
  status?: Status;
  search?: string;
}

export function parseReceivedFilter(query: URLSearchParams): ReceivedFilter {
  return {
    job: query.get("job") || undefined,
    status: statuses.find((status) => status === query.get("status")),
    search: query.get("q") || undefined,
  };
}

async function lettersWith(companyId: string, { folded }: SearchedWord): Promise<string[]> {
  const letters = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM applications
    WHERE company_id = ${companyId} AND fold(cover_letter) LIKE ${`%${folded.contains}%`}`;
  return letters.map(({ id }) => id);
}

/** Pupils whose names have the word, and nothing in them that is hidden from the company. */
async function pupilsNamed(companyId: string, { folded }: SearchedWord): Promise<string[]> {
  const pupils = await db().$queryRaw<{ id: string; name: string }[]>`
    SELECT applications.id, name
    FROM applications JOIN accounts ON accounts.id = applicant_id, concat(first_name, ' ', last_name) AS name
    WHERE company_id = ${companyId} AND fold(name) LIKE ${`%${folded.contains}%`}`;
  return pupils.flatMap(({ id, name }) => (findContacts(name).length > 0 ? [] : id));
}

async function matching(member: Member, word: SearchedWord): Promise<Prisma.ApplicationWhereInput> {
  const letters = await lettersWith(member.membership.companyId, word);
  return {
    OR: [
      { id: { in: await pupilsNamed(member.membership.companyId, word) } },
      { job: { folded: word.folded } },
      // Otherwise a search could spell out the contact details that are hidden from the company.
      {
        NOT: aged("school"),
        OR: [{ applicant: personNamed(word) }, { id: { in: letters } }],
      },
    ],
  };
}

/** Serves the list, its count and its export alike. */
export async function receivedWhere(
  member: Member,
  filter: ReceivedFilter,
): Promise<Prisma.ApplicationWhereInput> {
  const words = await containsWords(filter.search);
  return {
    ...sentTo(member),
    jobId: filter.job === enquiriesOnly ? null : filter.job,
    ...(filter.status === "pending" ? isNew : { status: filter.status }),
    AND: await Promise.all(words.map((word) => matching(member, word))),
  };
}

const rowFields = {
  ...summaryFields,
  ageBand: true,
  answeredAt: true,
  applicant: { select: { firstName: true, lastName: true, ageBand: true } },
  messages: { where: { fromEmployer: false, readAt: null }, take: 1, select: { id: true } },
} satisfies Prisma.ApplicationSelect;

export type ReceivedRow = Prisma.ApplicationGetPayload<{ select: typeof rowFields }>;

export async function listReceived(
  member: Member,
  filter: ReceivedFilter,
  page: number,
): Promise<Page<ReceivedRow>> {
  const where = await receivedWhere(member, filter);
  return paged(page, 20, db().application.count({ where }), async (range) => {
    const rows = await db().application.findMany({
      where,
      orderBy: [{ appliedAt: "desc" }, { id: "asc" }],
      select: rowFields,
      ...range,
    });
    return rows
      .map(withYoungerBand)
      .map((row) =>
        row.ageBand === "school" ? { ...row, applicant: nameForCompany(row.applicant) } : row,
      );
  });
}

/** The choices for the list's job filter. */
export function listJobsAppliedFor(member: Member): Promise<{ id: string; title: string }[]> {
  return db().job.findMany({
    where: { companyId: member.membership.companyId, applications: { some: {} } },
    orderBy: { createdAt: "desc" },
    take: 100,
    select: { id: true, title: true },
  });
}
