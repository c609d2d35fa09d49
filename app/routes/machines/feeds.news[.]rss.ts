import { newsRss } from "~/features/feeds/news-rss.server";
import { feedLoader } from "~/http/feed.server";

export const loader = feedLoader("application/rss+xml", newsRss);
