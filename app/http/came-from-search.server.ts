import { type Href, withSuffix } from "~/lib/href";
import { absoluteUrl } from "~/platform/settings.server";

/**
 * The search that led to a job's page, if one did. It comes from Referer, so that a job has one
 * address, and a link that is passed on says nothing of where anybody lives. Such a page is never stored.
 */
export function searchBehind(path: string, referrer: string | null | undefined): Href | undefined {
  if (!referrer || !path.startsWith("/job/")) return undefined;
  const start = absoluteUrl("/careers?");
  return referrer.startsWith(start)
    ? withSuffix("/careers", referrer.slice(start.length - 1))
    : undefined;
}
