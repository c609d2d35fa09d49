import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { Actor } from "~/features/accounts/account";
import { draftTerms } from "~/features/placements/arranging/draft-terms.server";
import { setTerms } from "~/features/placements/arranging/set-terms.server";
import { hostTermsForm } from "~/features/placements/family/family-forms";
import { findPlacement } from "~/features/placements/find-placement.server";
import { TermsFields, WorkplaceFields } from "~/features/placements/page/terms-fields";
import { hasBegun } from "~/features/placements/placement";
import { termsForm, type TermsInput } from "~/features/placements/placement-forms";
import { describePupil } from "~/features/placements/steps";
import { formActions } from "~/http/form/form-action.server";
import { requireActor, requireMember } from "~/http/guards.server";
import { done, orNotFound, type Destination } from "~/http/responses.server";
import { londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { SubmitOrCancel } from "~/ui/form/submit-or-cancel";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink } from "~/ui/links/link";

export const handle = page({ title: "Placement details", noindex: true });

/** To anybody who has no company and is not its host, this is somebody else's record. */
async function requireEmployer(args: LoaderFunctionArgs): Promise<Actor> {
  const actor = await requireActor(args);
  if (actor.membership) return requireMember(args);
  const found = await findPlacement(actor, args.params.id ?? "", new Date());
  return orNotFound(found?.viewpoint === "employer" ? actor : null);
}

export async function loader(args: LoaderFunctionArgs) {
  const now = new Date();
  const actor = await requireEmployer(args);
  const found = await findPlacement(actor, args.params.id ?? "", now);
  const placement = orNotFound(found?.viewpoint === "employer" ? found : null);
  const { id, pupil, agreed, state, terms } = placement;
  return {
    back: href("/placements/:id", id),
    name: placement.foundByFamily
      ? `${pupil.fullName} (${describePupil(placement)})`
      : pupil.fullName,
    foundByFamily: placement.foundByFamily,
    declineTo: placement.foundByFamily && !terms ? href("/placements/:id/cancel", id) : null,
    isAgreed: agreed.length > 0,
    isBegun: hasBegun(state, terms, londonDay(now)),
    draft: await draftTerms(actor, placement, now),
  };
}

async function save({
  params: { id = "" },
  actor,
  value,
}: {
  params: LoaderFunctionArgs["params"];
  actor: Actor;
  value: TermsInput;
}): Promise<Destination> {
  const outcome = await setTerms(actor, id, value, new Date());
  return done(href("/placements/:id", id), "Details saved", outcome);
}

export const action = formActions(requireEmployer, {
  terms: { schema: termsForm, run: save },
  hosting: { schema: hostTermsForm, run: save },
});

export default function PlacementTerms(): ReactNode {
  const { back, name, isAgreed, isBegun, draft, foundByFamily, declineTo } =
    useLoaderData<typeof loader>();
  return (
    <div className="container-narrow page stack">
      <PageHeader
        title="Placement details"
        intro={`For ${name}, and any parent or teacher, to agree to.`}
        back={{ to: back, label: "The placement" }}
      />
      {isAgreed && (
        <Callout title="Some changes need everybody to agree again">
          <p>
            Those are the dates, hours, place, supervisor, work, risks and insurer. We just tell
            them about anything else.
            {isBegun &&
              " The placement has begun, so it stays confirmed, as it was agreed, until they do."}
          </p>
        </Callout>
      )}
      <Form id={foundByFamily ? "hosting" : "terms"} className="stack" defaults={draft.values}>
        {foundByFamily && <WorkplaceFields />}
        <TermsFields {...draft} />
        {declineTo ? (
          <div className="form-actions">
            <Submit busy="Sending...">Confirm the placement</Submit>
            <ButtonLink to={declineTo} variant="secondary">
              We cannot take them
            </ButtonLink>
          </div>
        ) : (
          <SubmitOrCancel busy="Saving..." cancelTo={back}>
            Save details
          </SubmitOrCancel>
        )}
      </Form>
    </div>
  );
}
