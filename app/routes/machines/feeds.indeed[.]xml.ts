import { indeedXml } from "~/features/feeds/indeed.server";
import { feedLoader } from "~/http/feed.server";

export const loader = feedLoader("application/xml", (_, now) => indeedXml(now));
