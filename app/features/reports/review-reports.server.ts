import { nameOrAddress } from "~/features/accounts/account";
import { publishedKinds } from "~/features/published/kinds.server";
import { href, type Href } from "~/lib/href";
import { paged, type Page } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { subjectLabels, type Evidence, type ReportSubject } from "./report";

const pageSize = 50;

export interface ReportFilter {
  status: "open" | "resolved" | "all";
  subject?: ReportSubject;
}

/** With no status chosen, the list is the queue of open reports. */
export function parseReportFilter(query: URLSearchParams): ReportFilter {
  const status = query.get("status");
  const subject = query.get("subject") ?? "";
  return {
    status: status === "resolved" || status === "all" ? status : "open",
    subject: Object.hasOwn(subjectLabels, subject) ? (subject as ReportSubject) : undefined,
  };
}

const rowFields = {
  id: true,
  subject: true,
  reason: true,
  outcome: true,
  createdAt: true,
  evidence: true,
} satisfies Prisma.ReportSelect;

type Stored<Fields extends Prisma.ReportSelect> = Omit<
  Prisma.ReportGetPayload<{ select: Fields }>,
  "evidence"
>;

export type ReportRow = Stored<typeof rowFields> & { title: string };

async function findRows(
  query: Pick<Prisma.ReportFindManyArgs, "where" | "orderBy" | "skip" | "take">,
): Promise<ReportRow[]> {
  const reports = await db().report.findMany({ ...query, select: rowFields });
  return reports.map(({ evidence, ...row }) => ({ ...row, title: (evidence as Evidence).title }));
}

const resolvedAt = { open: null, resolved: { not: null }, all: undefined };

/** For admins. The queue starts with the longest wait, and every other list with the latest. */
export function listReports(
  { status, subject }: ReportFilter,
  page: number,
): Promise<Page<ReportRow>> {
  const where = { subject, resolvedAt: resolvedAt[status] };
  return paged(page, pageSize, db().report.count({ where }), (range) =>
    findRows({
      where,
      orderBy: [{ createdAt: status === "open" ? "asc" : "desc" }, { id: "asc" }],
      ...range,
    }),
  );
}

const detailFields = {
  ...rowFields,
  subjectId: true,
  details: true,
  reporterId: true,
  reporterEmail: true,
  outcomeNote: true,
  resolvedAt: true,
  pictures: { select: { position: true }, orderBy: { position: "asc" } },
} satisfies Prisma.ReportSelect;

export type ReportDetail = Stored<typeof detailFields> & {
  evidence: Evidence;
  /** The console's page for what was reported, unless that has been deleted. */
  adminPath: Href | null;
  /** Those of the people named whose accounts still exist. */
  accountIds: string[];
  companyExists: boolean;
  /** The latest of the other reports about the same thing. */
  others: ReportRow[];
  /** The admin's name, while the activity log still has it. */
  closedBy: string | null;
};

/** A deleted company's rows stay, but the console has no page for them. */
async function adminPathOf(
  subject: ReportSubject,
  id: string,
  { applicationId = "" }: Evidence,
): Promise<Href | null> {
  if (subject === "message") {
    return (await db().message.count({ where: { id } }))
      ? href("/admin/applications/:id", applicationId)
      : null;
  }
  const [record] = await publishedKinds[subject].find({ ids: [id] });
  return record && !record.company.deletedAt ? publishedKinds[subject].consolePath(id) : null;
}

async function findCloser(id: string): Promise<string | null> {
  const entry = await db().activity.findFirst({
    where: { entityType: "report", entityId: id, action: "report.resolved" },
    select: { actor: { select: { firstName: true, lastName: true, email: true } } },
  });
  return entry?.actor ? nameOrAddress(entry.actor) : null;
}

/** For admins. */
export async function findReport(id: string): Promise<ReportDetail | null> {
  const report = await db().report.findUnique({ where: { id }, select: detailFields });
  if (!report) return null;

  const { subject, subjectId, reporterId } = report;
  const evidence = report.evidence as Evidence;
  const named = evidence.people.map((person) => person.id);
  if (reporterId) named.push(reporterId);
  const [adminPath, accounts, companies, others, closedBy] = await Promise.all([
    adminPathOf(subject, subjectId, evidence),
    db().account.findMany({ where: { id: { in: named } }, select: { id: true } }),
    db().company.count({ where: { id: evidence.company.id, deletedAt: null } }),
    findRows({
      where: { subjectId, id: { not: id } },
      orderBy: { createdAt: "desc" },
      take: pageSize,
    }),
    report.resolvedAt && findCloser(id),
  ]);
  const accountIds = accounts.map((account) => account.id);
  const companyExists = companies > 0;
  return { ...report, evidence, adminPath, accountIds, companyExists, others, closedBy };
}
