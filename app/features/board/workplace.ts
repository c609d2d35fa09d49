import type { Address } from "~/features/places/position";
import type { Terms } from "~/features/placements/stored-terms";

type Workplace = Address & { phone?: string | null };

/** The address that the host gave for this placement, or else the one on its page. */
export function workplaceOf(terms: Terms | null, company: Workplace | null): Workplace {
  const { address, town, postcode } = (terms?.address ? terms : company) ?? {};
  return { address, town, postcode, phone: terms?.phone ?? company?.phone };
}
