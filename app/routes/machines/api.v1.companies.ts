import { listApiCompanies } from "~/features/feeds/api-companies.server";
import { feedLoader } from "~/http/feed.server";

export const loader = feedLoader("application/json", async (parameters) =>
  JSON.stringify(await listApiCompanies(parameters)),
);
