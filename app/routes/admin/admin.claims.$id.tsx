import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { claimStatusLabels } from "~/features/claims/claim";
import { ClaimEvidence } from "~/features/claims/claim-evidence";
import { decisionForm } from "~/features/claims/claim-forms";
import { ClaimStatusBadge } from "~/features/claims/claim-status-badge";
import { ClaimTable } from "~/features/claims/claim-table";
import { approveClaim, rejectClaim } from "~/features/claims/decide-claim.server";
import { findClaim } from "~/features/claims/review-claims.server";
import { formAction } from "~/http/form/form-action.server";
import { requireAdmin } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { formatDateTime } from "~/lib/dates";
import { recordLoader } from "~/screens/console/loaders.server";
import { ReasonField } from "~/screens/console/reason";
import { Callout } from "~/ui/content/callout";
import { Paragraphs } from "~/ui/content/paragraphs";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const loader = recordLoader(findClaim);

export const handle = page<typeof loader>((claim) => ({
  title: `Claim to ${claim.company.name}`,
}));

export const action = formAction(requireAdmin, {
  schema: decisionForm,
  async run({ actor, params: { id = "" }, value: { intent, reason } }) {
    const approving = intent === "approve";
    await (approving ? approveClaim : rejectClaim)(actor.id, id, reason, new Date());
    const title = approving ? "Claim approved" : "Claim rejected";
    const text = "We have emailed the claimant.";
    return done("/admin/claims", title, text);
  },
});

export default function Claim(): ReactNode {
  const claim = useLoaderData<typeof loader>();
  const { status, company, obstacle } = claim;
  const pending = status === "pending";
  const rivals = company.claims.filter(({ id }) => id !== claim.id);

  return (
    <>
      <PageHeader
        intro={`Sent on ${formatDateTime(claim.createdAt)}`}
        back={{ to: "/admin/claims", label: "Back to claims" }}
      >
        <ClaimStatusBadge status={status} />
      </PageHeader>
      {!pending && (
        <section className="card stack-small">
          <h2>{`${claimStatusLabels[status]} on ${formatDateTime(claim.decidedAt)}`}</h2>
          <Paragraphs text={claim.reason} />
        </section>
      )}
      <ClaimEvidence claim={claim} />
      {rivals.length > 0 && (
        <section className="stack-small">
          <h2>Other claims to this company</h2>
          <ClaimTable caption="Other claims" claims={rivals} />
        </section>
      )}
      <Form id="decision" className="form card" onlyIf={pending}>
        {pending ? (
          <Decision obstacle={obstacle} />
        ) : (
          <TextArea name="reason" label="What you wrote, which was not sent" rows={3} optional />
        )}
      </Form>
    </>
  );
}

function Decision({ obstacle }: { obstacle: string | null }): ReactNode {
  return (
    <>
      <h2>Decide</h2>
      {obstacle ? (
        <Callout tone="warning" title="This claim cannot be approved as things stand">
          <p>{obstacle}</p>
        </Callout>
      ) : (
        <p>
          Approving makes them the owner, who can post jobs and read young people's applications.
          Any other claims to this company are rejected.
        </p>
      )}
      <ReasonField hint="We email this to the claimant. You must give one to reject." optional />
      <div className="form-actions">
        {!obstacle && (
          <Submit intent="approve" busy="Approving...">
            Approve
          </Submit>
        )}
        <Submit intent="reject" variant="secondary" busy="Rejecting...">
          Reject
        </Submit>
      </div>
    </>
  );
}
