import { indeedXml } from "~/features/feeds/indeed.server";
import { wholeFeedLoader } from "~/http/feed.server";

export const loader = wholeFeedLoader("indeed", indeedXml);
