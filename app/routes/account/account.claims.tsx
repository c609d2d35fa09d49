import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { resendForm } from "~/features/claims/claim-forms";
import { sendConfirmation } from "~/features/claims/confirm-email.server";
import { OwnClaimCard } from "~/features/claims/claim-card";
import { listOwnClaims } from "~/features/claims/own-claims.server";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { queryOf } from "~/lib/href";
import { parsePage } from "~/lib/paging";
import { EmptyState } from "~/ui/content/empty-state";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Pager } from "~/ui/layout/pager";
import { Link } from "~/ui/links/link";

export const handle = page({ title: "Company claims" });

export async function loader(args: LoaderFunctionArgs) {
  const actor = await requireActor(args);
  const number = parsePage(queryOf(args.request).get("page"));
  return { claims: await listOwnClaims(actor, number) };
}

export const action = formAction(requireActor, {
  schema: resendForm,
  async run({ actor, value }) {
    await sendConfirmation(actor, value.claimId, new Date());
    const text = "Use the newest email. Earlier links no longer work.";
    return done("/account/claims", "Link sent", text);
  },
});

export default function Claims(): ReactNode {
  const { claims } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader />
      {claims.items.map((claim) => (
        <OwnClaimCard key={claim.id} claim={claim} />
      ))}
      {claims.total === 0 && (
        <EmptyState title="No claims" icon="building">
          <p>
            If your company has a page that nobody looks after,{" "}
            <Link to="/makers-map">find it on the map</Link> and claim it.
          </p>
        </EmptyState>
      )}
      <Pager page={claims} />
      <Outlet />
    </>
  );
}
