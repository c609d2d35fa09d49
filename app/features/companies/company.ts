import type { Member } from "~/features/accounts/account";
import type { ReviewState } from "~/generated/prisma/enums";

export type { ReviewState };

/** Somebody who may change one company's records: one of its team, or an admin. */
export interface Editor {
  id: string;
  companyId: string;
}

export function asEditor({ id, membership }: Member): Editor {
  return { id, companyId: membership.companyId };
}

export const descriptionLimit = 3000;
