import { personFields } from "~/features/accounts/account";
import { personNamed } from "~/features/accounts/person-named.server";
import { paged, type Page } from "~/lib/paging";
import { containsWords } from "~/platform/contains-words.server";
import { db, type Prisma } from "~/platform/db.server";
import {
  claimObstacleMessages,
  obstacleToClaiming,
  claimStatusLabels,
  type ClaimStatus,
} from "./claim";

const pageSize = 50;

const rowFields = {
  id: true,
  email: true,
  status: true,
  emailConfirmedAt: true,
  createdAt: true,
  company: { select: { name: true, website: true, email: true } },
  claimant: { select: { firstName: true, lastName: true } },
} satisfies Prisma.ClaimSelect;

export type ClaimRow = Prisma.ClaimGetPayload<{ select: typeof rowFields }>;

export interface ClaimFilter {
  search: string;
  status: ClaimStatus | "all";
}

/** With no status chosen, the list is the queue of pending claims. */
export function parseClaimFilter(query: URLSearchParams): ClaimFilter {
  const status = query.get("status") ?? "";
  const known = status === "all" || Object.hasOwn(claimStatusLabels, status);
  return {
    search: query.get("q")?.replaceAll("\0", "").trim() ?? "",
    status: known ? (status as ClaimFilter["status"]) : "pending",
  };
}

/** For admins. The queue starts with the longest wait, and every other list with the latest. */
export async function listClaims(
  { search, status }: ClaimFilter,
  page: number,
): Promise<Page<ClaimRow>> {
  const where: Prisma.ClaimWhereInput = {
    status: status === "all" ? undefined : status,
    AND: (await containsWords(search)).map((word) => ({
      OR: [
        { email: word.typed },
        { company: { folded: word.folded } },
        { claimant: personNamed(word) },
      ],
    })),
  };
  return paged(page, pageSize, db().claim.count({ where }), (range) =>
    db().claim.findMany({
      where,
      select: rowFields,
      orderBy: [{ createdAt: status === "pending" ? "asc" : "desc" }, { id: "asc" }],
      ...range,
    }),
  );
}

const detailFields = {
  ...rowFields,
  message: true,
  reason: true,
  decidedAt: true,
  company: {
    select: {
      id: true,
      name: true,
      website: true,
      email: true,
      phone: true,
      isPublic: true,
      members: { where: { role: "owner" }, select: { role: true } },
      claims: { where: { status: "pending" }, select: rowFields, take: pageSize },
    },
  },
  claimant: {
    select: {
      ...personFields,
      ageBand: true,
      suspendedAt: true,
      createdAt: true,
      membership: { select: { role: true } },
    },
  },
} satisfies Prisma.ClaimSelect;

type DetailRow = Prisma.ClaimGetPayload<{ select: typeof detailFields }>;

export type ClaimDetail = DetailRow & {
  /** Why it could not be approved as things stand. */
  obstacle: string | null;
};

function obstacleToApproval({ company, claimant, emailConfirmedAt }: DetailRow): string | null {
  const obstacle = obstacleToClaiming(claimant, { claimed: company.members.length > 0 });
  if (obstacle) return claimObstacleMessages[obstacle];
  if (!company.isPublic) return "This company is suspended, or has not been approved.";
  if (claimant.suspendedAt) return "The claimant's account is suspended.";
  return emailConfirmedAt ? null : "The claimant has not confirmed their work email yet.";
}

/** For admins. */
export async function findClaim(id: string): Promise<ClaimDetail | null> {
  const claim = await db().claim.findUnique({ where: { id }, select: detailFields });
  return claim && { ...claim, obstacle: obstacleToApproval(claim) };
}
