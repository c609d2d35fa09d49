import { openApiDescription } from "~/features/feeds/openapi.server";
import { feedLoader } from "~/http/feed.server";

export const loader = feedLoader("application/json", async () =>
  JSON.stringify(await openApiDescription()),
);
