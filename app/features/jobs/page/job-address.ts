import type { Position } from "~/features/places/position";
import type { JobAdvert } from "./find-job.server";

export function isRemote({ location }: Pick<JobAdvert, "location">): boolean {
  return /^(fully )?remote$/i.test(location);
}

interface Sited {
  location: string;
  postcode: string | null;
  company: { town: string | null; postcode: string | null };
}

/** Whether it has its company's postcode or, with none of its own, its company's town. */
export function isAtCompany({ company, location, postcode }: Sited): boolean {
  return postcode
    ? postcode === company.postcode
    : location.toLowerCase() === company.town?.toLowerCase();
}

/** Whether its point is only a town's, or is its company's for want of a better one. */
export function isRoughlyPlaced(
  job: Sited & Pick<Position, "locationSource"> & { followsCompany: boolean },
): boolean {
  return job.locationSource === "approximate" || (job.followsCompany && !isAtCompany(job));
}

/** As much of the workplace's address as is known. */
export function jobAddress(job: JobAdvert): {
  street: string | null;
  postcode: string | null;
} {
  // The company's street address would be wrong for a job that is somewhere else.
  const { company, postcode } = job;
  return isAtCompany(job)
    ? { street: company.address, postcode: company.postcode }
    : { street: null, postcode };
}
