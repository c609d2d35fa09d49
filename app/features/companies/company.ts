import type { Member } from "~/features/accounts/account";
import type { CompanyOrigin, ReviewState } from "~/generated/prisma/enums";

export type { ReviewState };

/** Somebody who may change one company's records: one of its team, or an admin. */
export interface Editor {
  id: string;
  companyId: string;
}

export function asEditor({ id, membership }: Member): Editor {
  return { id, companyId: membership.companyId };
}

/** The operator's page, and the one that a source's hidden employers share, are nobody's to own. */
export function canBeOwned({ origin }: { origin: CompanyOrigin }): boolean {
  return origin === "member" || origin === "source";
}

export const descriptionLimit = 3000;
