import type { JobAdvert } from "~/features/jobs/page/find-job.server";
import { href, withQuery, type Href } from "~/lib/href";
import { imageUrl } from "~/lib/image";
import type { Page } from "~/lib/paging";
import { absoluteUrl } from "~/platform/settings.server";
import type { ApiJob, ApiPage } from "./api-schemas.server";

/** `path` is the list's own, with its filters. */
export function toApiPage<Item>(list: Page<Item>, path: Href): ApiPage<Item> {
  const { total, page, pageCount, items } = list;
  const next = page < pageCount ? absoluteUrl(withQuery(path, { page: page + 1 })) : null;
  return { total, page, pageCount, next, items };
}

export function companyBasics(
  company: Pick<JobAdvert["company"], "id" | "slug" | "name" | "sector" | "logo">,
): ApiJob["company"] {
  const { id, slug, name, sector, logo } = company;
  const logoUrl = logo && absoluteUrl(imageUrl(logo, 400));
  return { id, url: absoluteUrl(href("/company/:slug", slug)), name, sector, logoUrl };
}
