import {
  type ClaimableCompany,
  findClaimableLike,
} from "~/features/companies/find-claimable.server";
import { notListed, type SignUp } from "./sign-up";
import type { BusinessDetails } from "./sign-up-form";

type Plan = { offer: ClaimableCompany[] } | { signUp: SignUp; claimPath?: string };

/** Offers a company that already has a page before making a second one for it. */
export async function planBusiness(details: BusinessDetails): Promise<Plan> {
  const { firstName, lastName, companyName, sector, town, postcode, claim } = details;
  const person = { firstName, lastName, ageBand: "adult" } as const;
  if (claim && claim !== notListed) return { signUp: person, claimPath: `/company/${claim}/claim` };

  const offer = claim ? [] : await findClaimableLike(companyName);
  if (offer.length > 0) return { offer };
  return { signUp: { ...person, company: { name: companyName, sector, town, postcode } } };
}
