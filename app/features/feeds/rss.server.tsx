import { generateRssFeed } from "feedsmith";
import { renderToStaticMarkup } from "react-dom/server";
import { absoluteUrl } from "~/platform/settings.server";
import type { FeedLink } from "~/ui/layout/page";
import { xmlText } from "./xml-text";

export interface Channel {
  feed: FeedLink;
  /** The page that shows the same things. */
  pagePath: string;
  description: string;
}

/** Every string is plain text. */
export interface Item {
  title: string;
  path: string;
  paragraphs: string[];
  category: string | null;
  publishedAt: Date | string | null;
}

export function rss({ feed, pagePath, description }: Channel, items: Item[]): string {
  return generateRssFeed({
    title: xmlText(feed.title),
    link: absoluteUrl(pagePath),
    description,
    language: "en-gb",
    atom: { links: [{ href: absoluteUrl(feed.path), rel: "self", type: "application/rss+xml" }] },
    items: items.map(({ title, path, paragraphs, category, publishedAt }) => ({
      title: xmlText(title),
      link: absoluteUrl(path),
      guid: { value: absoluteUrl(path), isPermaLink: true },
      // Readers treat a description as HTML, so the text is escaped for that as well as for XML.
      description: xmlText(
        renderToStaticMarkup(paragraphs.map((text, at) => <p key={at}>{text}</p>)),
      ),
      categories: category ? [{ name: xmlText(category) }] : undefined,
      pubDate: publishedAt ? new Date(publishedAt) : undefined,
    })),
  });
}
