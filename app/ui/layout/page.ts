import type { SerializeFrom } from "@remix-run/node";

/** What a page needs from the content policy, beyond the strict default. */
export type Allowance = "map" | "video" | "uploads";

export interface FeedLink {
  title: string;
  path: string;
}

export interface PageInfo {
  title: string;
  description?: string | null;
  noindex?: boolean;
  /** The path of the picture shown when the page is shared. */
  image?: string | null;
  /** The page's one true path, where that is not simply the path without its query. */
  canonical?: string;
  jsonLd?: object | null;
  /** RSS feeds of what the page shows, for a feed reader to find. */
  feeds?: FeedLink[];
  allow?: Allowance[];
  /** The company whose daily total this page adds to when it is opened. */
  viewOf?: { id: string; slug: string };
}

export interface PageHandle {
  page: PageInfo | ((data: never) => PageInfo);
}

interface Match {
  handle?: unknown;
  data?: unknown;
}

/** A route's `handle`: everything about its page that belongs in the head or the headers. */
export function page<Loader = unknown>(
  info: PageInfo | ((data: SerializeFrom<Loader>) => PageInfo),
): PageHandle {
  return { page: info };
}

/** Undefined for a route that describes no page, or that needs data which failed to load. */
export function pageInfo(handle: unknown, data: unknown): PageInfo | undefined {
  const info = (handle as Partial<PageHandle> | undefined)?.page;
  if (typeof info !== "function") return info;
  return data === undefined || data === null ? undefined : info(data as never);
}

/** The innermost route describes the page. A layout's `noindex` covers all of its children. */
export function describePage(matches: Match[]): PageInfo | undefined {
  const pages = matches.flatMap(({ handle, data }) => pageInfo(handle, data) ?? []);
  const innermost = pages.at(-1);
  return innermost && { ...innermost, noindex: pages.some(({ noindex }) => noindex) };
}
