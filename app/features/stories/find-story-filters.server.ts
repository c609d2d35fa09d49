import { getCompanyPage } from "~/features/companies/page/get-company-page.server";
import { cleanSearchText } from "~/features/search/search-text";
import type { StoryFilters } from "./story";

/** What an address asks of the news. Null if it names a company that cannot be seen. */
export async function findStoryFilters(parameters: URLSearchParams): Promise<StoryFilters | null> {
  const town = cleanSearchText(parameters.get("town") ?? "") || undefined;
  const slug = parameters.get("company");
  if (!slug) return { town };
  const company = await getCompanyPage(slug);
  return company && { town, company: { id: company.id, slug: company.slug, name: company.name } };
}
