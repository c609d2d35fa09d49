import { hour } from "~/lib/dates";
import { accountId, demoPeople } from "./people";
import type { Rows } from "./rows";

type Lines = NonNullable<Rows["activity"]>;

function line(
  actorId: string | null | undefined,
  action: string,
  entityId: string | undefined,
  createdAt: Date | string | null | undefined,
  metadata = {},
): Lines {
  if (!actorId || !entityId || !createdAt || new Date(createdAt) > new Date()) return [];
  const [entityType = ""] = action.split(".");
  return [{ actorId, action, entityType, entityId, createdAt, metadata }];
}

/** The log that the demo's records would have left behind them. */
export function demoActivity(rows: Omit<Rows, "accounts">): Lines {
  const admin = accountId(demoPeople.admin);
  const ownerOf = (id: string): string | undefined =>
    rows.memberships.find(({ companyId, role }) => companyId === id && role === "owner")?.accountId;

  const records = [...rows.jobs, ...rows.stories, ...rows.applications, ...(rows.claims ?? [])];
  const companyOf = new Map(records.map(({ id, companyId }) => [id, companyId]));
  for (const { id } of rows.companies) companyOf.set(id, id);

  return [
    ...rows.companies.flatMap(({ id, review, createdAt = new Date() }) => {
      const owner = ownerOf(id);
      const reviewedAt = new Date(new Date(createdAt).getTime() + 20 * hour);
      return [
        ...line(owner ?? admin, "company.created", id, createdAt),
        ...(owner && review === "approved" ? line(admin, "company.approved", id, reviewedAt) : []),
      ];
    }),
    ...rows.jobs.flatMap(({ id, companyId, publishedAt }) =>
      line(ownerOf(companyId) ?? admin, "job.published", id, publishedAt),
    ),
    ...rows.stories.flatMap(({ id, companyId, publishedAt }) =>
      line(ownerOf(companyId) ?? admin, "story.published", id, publishedAt),
    ),
    ...rows.applications.flatMap(({ id, applicantId, appliedAt }) =>
      line(applicantId, "application.submitted", id, appliedAt),
    ),
    ...(rows.claims ?? []).flatMap(
      ({ id, companyId, claimantId, status, createdAt, decidedAt }) => {
        const decider = status === "withdrawn" ? claimantId : admin;
        return [
          ...line(claimantId, "claim.submitted", id, createdAt, { companyId }),
          ...line(decider, `claim.${status}`, id, decidedAt, { companyId }),
        ];
      },
    ),
    ...(rows.reports ?? []).flatMap(({ id, resolvedAt, outcome }) =>
      line(admin, "report.resolved", id, resolvedAt, { outcome }),
    ),
    ...rows.statusChanges
      .filter(({ status }) => status !== "pending")
      .flatMap(({ actorId, applicationId, status, createdAt }) =>
        line(actorId, "application.status_changed", applicationId, createdAt, { status }),
      ),
  ].map((entry) => ({ ...entry, companyId: companyOf.get(entry.entityId) }));
}
