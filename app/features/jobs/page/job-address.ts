import type { JobAdvert } from "./find-job.server";

export function isRemote({ location }: Pick<JobAdvert, "location">): boolean {
  return /^(fully )?remote$/i.test(location);
}

/** As much of the workplace's address as is known. */
export function jobAddress({ company, location, postcode }: JobAdvert): {
  street: string | null;
  postcode: string | null;
} {
  // The company's street address would be wrong for a job that is somewhere else.
  const atCompany = postcode
    ? postcode === company.postcode
    : location.toLowerCase() === company.town?.toLowerCase();
  return atCompany
    ? { street: company.address, postcode: company.postcode }
    : { street: null, postcode };
}
