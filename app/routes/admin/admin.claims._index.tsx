import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { claimStatusLabels } from "~/features/claims/claim";
import { ClaimTable } from "~/features/claims/claim-table";
import { listClaims, parseClaimFilter } from "~/features/claims/review-claims.server";
import { requireAdmin } from "~/http/guards.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { plural } from "~/lib/text/text";
import { EmptyState } from "~/ui/content/empty-state";
import { optionsFrom } from "~/ui/form/choices";
import { FilterForm, SearchFilter, SelectFilter } from "~/ui/form/filter-form";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Claims" });

export async function loader(args: LoaderFunctionArgs) {
  await requireAdmin(args);
  const query = queryOf(args.request);
  const filter = parseClaimFilter(query);
  return { filter, claims: await listClaims(filter, parsePage(query.get("page"))) };
}

export default function Claims(): ReactNode {
  const { filter, claims } = useLoaderData<typeof loader>();
  const filtered = filter.status !== "pending" || filter.search !== "";
  return (
    <>
      <PageHeader intro={plural(claims.total, "claim")} />
      <FilterForm clearTo={filtered ? "/admin/claims" : undefined}>
        <SearchFilter name="q" label="Search" placeholder="Company, name or email" />
        <SelectFilter
          name="status"
          label="Status"
          value={filter.status}
          options={optionsFrom({ ...claimStatusLabels, all: "All statuses" })}
        />
      </FilterForm>
      {claims.total > 0 ? (
        <ClaimTable caption="Claims" claims={claims.items} />
      ) : (
        <EmptyState title={filtered ? "Nothing matches" : "No claims are waiting"} icon="shield">
          <Link to="/admin/claims?status=all">See all claims</Link>
        </EmptyState>
      )}
      <Pager page={claims} />
    </>
  );
}
