import type { Member } from "~/features/accounts/account";
import { type Page, paged } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { containsWords } from "~/platform/contains-words.server";
import { isNew, sentTo } from "./access.server";
import { enquiriesOnly, type Status, statuses } from "./application";
import { withYoungerBand } from "./company-view";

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

const notSchoolAge = {
  NOT: [{ ageBand: "school" }, { applicant: { ageBand: "school" } }],
} satisfies Prisma.ApplicationWhereInput;

/** Serves the list, its count and its export alike. */
export function receivedWhere(
  member: Member,
  filter: ReceivedFilter,
): Prisma.ApplicationWhereInput {
  return {
    ...sentTo(member),
    jobId: filter.job === enquiriesOnly ? null : filter.job,
    ...(filter.status === "pending" ? isNew : { status: filter.status }),
    AND: containsWords(filter.search).map((word) => ({
      OR: [
        { applicant: { firstName: word } },
        { applicant: { lastName: word } },
        { job: { title: word } },
        // Otherwise a search could spell out the contact details that are hidden from the company.
        { ...notSchoolAge, OR: [{ applicant: { email: word } }, { coverLetter: word }] },
      ],
    })),
  };
}

const rowFields = {
  id: true,
  status: true,
  ageBand: true,
  appliedAt: true,
  answeredAt: true,
  enquiryKind: true,
  job: { select: { title: true } },
  applicant: { select: { firstName: true, lastName: true, ageBand: true } },
  messages: { where: { fromEmployer: false, readAt: null }, take: 1, select: { id: true } },
} satisfies Prisma.ApplicationSelect;

export type ReceivedRow = Prisma.ApplicationGetPayload<{ select: typeof rowFields }>;

export function listReceived(
  member: Member,
  filter: ReceivedFilter,
  page: number,
): Promise<Page<ReceivedRow>> {
  const where = receivedWhere(member, filter);
  return paged(page, 20, db().application.count({ where }), async (range) => {
    const rows = await db().application.findMany({
      where,
      orderBy: [{ appliedAt: "desc" }, { id: "asc" }],
      select: rowFields,
      ...range,
    });
    return rows.map(withYoungerBand);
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
