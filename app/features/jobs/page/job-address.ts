import type { Position } from "~/features/places/position";
import type { JobAdvert } from "./find-job.server";

export function isRemote({ location }: Pick<JobAdvert, "location">): boolean {
  return /^((fully )?remote(ly)?|work(ing)? from home|home[- ]based)\W*(uk|working)?\W*$/i.test(
    location,
  );
}

const generalWords =
  /\b(on|in|at|the|our|and|or|from|site|onsite|based|head|main|office|offices|hq|workshop|works|factory|yard|studio|lab|shop|farm|depot|premises|hybrid|fully|remote|home|work|working|various|locations?|flexible|uk|see|advert)\b/gi;

/** Such as "On site" or "Our workshop". */
export function namesNoPlace(location: string): boolean {
  return !/\p{L}/u.test(location.replace(generalWords, ""));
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
