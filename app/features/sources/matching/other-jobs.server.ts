// Whether an advert is for a job that is here already, from its employer or from another source.
import {
  areDifferentWork,
  areInTwoPlaces,
  areTwins,
  pageLink,
  sayTheSame,
  sharedLink,
  type Traits,
} from "~/features/jobs/twins.server";
import { findPostedJobs, type KnownAdvert } from "./known-adverts.server";
import { groupBy, type Listing } from "./recognise.server";

export interface OtherJobs {
  isPostedHere(traits: Traits): boolean;
  /** Gives each listing the other source's advert whose job it should share. No job is given twice. */
  share(listing: Listing): KnownAdvert | undefined;
  /** Whether an advert has been edited into another job than the one that it shared. */
  hasParted(listing: Listing): boolean;
}

export async function findOtherJobs(
  others: KnownAdvert[],
  listings: Listing[],
  now: Date,
): Promise<OtherJobs> {
  const posted = groupBy(await findPostedJobs(now), ({ title }) => title);
  const byTitle = groupBy(others, ({ traits }) => traits?.title ?? "");
  const taken = new Set(listings.flatMap(({ before }) => before?.jobId ?? []));

  function isTwin({ seen }: Listing, { traits, job, jobId, isBarred }: KnownAdvert): boolean {
    if (!traits || (jobId && taken.has(jobId))) return false;
    // A job that was deleted or closed here bars only the same advert, and not every later one like it.
    if (isBarred || !job || !jobId)
      return areTwins(seen, traits) && (!!sharedLink(seen, traits) || sayTheSame(seen, traits));
    const links = [...traits.links, pageLink(jobId)];
    return areTwins(seen, { ...traits, links, companyId: job.companyId });
  }

  return {
    isPostedHere: (traits) =>
      posted.get(traits.title)?.some((job) => areTwins(traits, job)) ?? false,
    share(listing) {
      const { before, seen } = listing;
      if (before?.isShared || before?.job?.suspendedAt) return undefined;
      // An advert that has a job gives it up only for one that is showing.
      const twins = (byTitle.get(seen.title) ?? []).filter(
        (other) => (!before || (other.isOpen && !other.job?.suspendedAt)) && isTwin(listing, other),
      );
      const twin = twins.find(({ traits }) => traits && sayTheSame(seen, traits)) ?? twins[0];
      if (twin?.jobId) taken.add(twin.jobId);
      return twin;
    },
    hasParted({ before, seen }) {
      if (!before?.isFollower || !before.traits) return false;
      const isUnlike = (traits: Traits | null): boolean =>
        traits !== null && (areDifferentWork(seen, traits) || areInTwoPlaces(seen, traits));
      return (
        isUnlike(before.traits) &&
        others.some(({ jobId, traits }) => jobId === before.jobId && isUnlike(traits))
      );
    },
  };
}
