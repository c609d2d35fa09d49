import { ageBands, type Actor, type AgeBand, type Member } from "~/features/accounts/account";
import type { Prisma } from "~/platform/db.server";
import { statusesLeadingTo } from "./application";

type Where = Prisma.ApplicationWhereInput;

/** A company loses sight of somebody who blocks it, and of everybody while it is suspended. */
export function sentToCompany(companyId: string): Where {
  return {
    companyId,
    company: { suspendedAt: null },
    applicant: { blocks: { none: { companyId } } },
  };
}

export function sentTo(member: Member): Where {
  return sentToCompany(member.membership.companyId);
}

export function sentBy(actor: Actor): Where {
  return { applicantId: actor.id };
}

export function readableBy(actor: Actor): Where {
  if (actor.isAdmin) return {};
  const { membership } = actor;
  return { OR: [sentBy(actor), ...(membership ? [sentToCompany(membership.companyId)] : [])] };
}

/** What an employer sees as "New". */
export const isNew = { status: "pending", answeredAt: null } satisfies Where;

/** Nothing has come back. Marking an application as being reviewed is not an answer. */
export const unanswered = {
  answeredAt: null,
  status: { in: statusesLeadingTo("closed") },
} satisfies Where;

/** Applications by the band that `withYoungerBand` gives them. */
export function aged(band: AgeBand): Where {
  const atMost = (bands: AgeBand[]): Where => ({
    OR: [{ ageBand: { in: bands } }, { applicant: { ageBand: { in: bands, not: null } } }],
  });
  const place = ageBands.indexOf(band);
  return { ...atMost(ageBands.slice(0, place + 1)), NOT: atMost(ageBands.slice(0, place)) };
}
