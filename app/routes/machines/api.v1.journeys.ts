import { findApiJourney } from "~/features/feeds/api-journeys.server";
import { feedLoader } from "~/http/feed.server";

export const loader = feedLoader("application/json", async (parameters) =>
  JSON.stringify(await findApiJourney(parameters)),
);
