import { companyKind } from "~/features/companies/company-kind.server";
import type {
  PublishedFilter,
  PublishedKind,
  PublishedRecord,
  PublishedType,
} from "~/features/companies/published-kind";
import { jobKind } from "~/features/jobs/job-kind.server";
import { storyKind } from "~/features/stories/story-kind.server";

/** Every kind of thing that a company publishes. */
export const publishedKinds: Record<PublishedType, PublishedKind> = {
  company: companyKind,
  job: jobKind,
  story: storyKind,
};

export const publishedTypes = Object.keys(publishedKinds) as PublishedType[];

export function isPublishedType(type: string): type is PublishedType {
  return Object.hasOwn(publishedKinds, type);
}

/** As each kind's `find`, over all of them. */
export async function findPublished(
  filter: PublishedFilter,
  take?: number,
): Promise<PublishedRecord[]> {
  return (
    await Promise.all(Object.values(publishedKinds).map((kind) => kind.find(filter, { take })))
  ).flat();
}
