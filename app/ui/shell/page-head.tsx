import { useLocation, useMatches, useRouteError } from "@remix-run/react";
import type { ReactNode } from "react";
import { isHydratedPath } from "~/lib/page-kinds";
import { parsePage } from "~/lib/paging";
import { truncate } from "~/lib/text/text";
import { site } from "~/site";
import { useDocument } from "../document-context";
import { describeError } from "../layout/error-view";
import { describePage, type PageInfo } from "../layout/page";
import { useRootData } from "../root-data";

const siteDescription = `Meet the companies that make things in ${site.region}, read their stories, and find jobs and apprenticeships near you.`;

/** No "<" survives, so people's text cannot close the script element. */
export function jsonForScript(value: object): string {
  return JSON.stringify(value).replaceAll("<", "\\u003c");
}

function usePageInfo(): PageInfo {
  const error = useRouteError();
  const matches = useMatches();
  const { pathname } = useLocation();
  if (error) return { title: describeError(error, pathname).title, noindex: true };
  return describePage(matches) ?? { title: site.name };
}

/** Filters do not make a new page for a search engine, but a page number does. */
function canonicalPath(pathname: string, search: string): string {
  const number = parsePage(new URLSearchParams(search).get("page"));
  return number > 1 ? `${pathname}?page=${number}` : pathname;
}

export function PageHead(): ReactNode {
  const info = usePageInfo();
  const { pathname, search } = useLocation();
  const { refused } = useDocument();
  const origin = useRootData()?.origin;
  const title = info.title.includes(site.name) ? info.title : `${info.title} | ${site.name}`;
  const description = truncate(info.description || siteDescription, 160);
  const noindex = info.noindex || isHydratedPath(pathname);
  const absolute = (path: string): string => (path.startsWith("/") ? `${origin}${path}` : path);
  const address = absolute(info.canonical ?? canonicalPath(pathname, search));

  return (
    <>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title suppressHydrationWarning>{refused ? `Error: ${title}` : title}</title>
      <meta name="description" content={description} />
      <link rel="icon" href="/favicon.svg" type="image/svg+xml" />
      <link rel="apple-touch-icon" href="/apple-touch-icon.png" />
      {noindex && <meta name="robots" content="noindex" />}
      {!noindex && origin && (
        <>
          <link rel="canonical" href={address} />
          <meta property="og:type" content="website" />
          <meta property="og:site_name" content={site.name} />
          <meta property="og:title" content={info.title} />
          <meta property="og:description" content={description} />
          <meta property="og:url" content={address} />
          <meta property="og:image" content={absolute(info.image ?? "/share.png")} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
      {info.feeds?.map((feed) => (
        <link
          key={feed.path}
          rel="alternate"
          type="application/rss+xml"
          title={feed.title}
          href={feed.path}
        />
      ))}
      {info.jsonLd && (
        <script
          type="application/ld+json"
          dangerouslySetInnerHTML={{ __html: jsonForScript(info.jsonLd) }}
        />
      )}
    </>
  );
}
