import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { Member } from "~/features/accounts/account";
import { draftTerms } from "~/features/placements/arranging/draft-terms.server";
import { setTerms } from "~/features/placements/arranging/set-terms.server";
import { findPlacement } from "~/features/placements/find-placement.server";
import { TermsFields } from "~/features/placements/page/terms-fields";
import { hasBegun } from "~/features/placements/placement";
import { termsForm } from "~/features/placements/placement-forms";
import { formAction } from "~/http/form/form-action.server";
import { requireActor, requireMember } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { londonDay } from "~/lib/dates";
import { href } from "~/lib/href";
import { Callout } from "~/ui/content/callout";
import { Form } from "~/ui/form/form";
import { SubmitOrCancel } from "~/ui/form/submit-or-cancel";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";

export const handle = page({ title: "Placement details", noindex: true });

/** To anybody with no company, this is somebody else's record. */
async function requireEmployer(args: LoaderFunctionArgs): Promise<Member> {
  orNotFound((await requireActor(args)).membership);
  return requireMember(args);
}

export async function loader(args: LoaderFunctionArgs) {
  const now = new Date();
  const found = await findPlacement(await requireEmployer(args), args.params.id ?? "", now);
  const placement = orNotFound(found?.viewpoint === "employer" ? found : null);
  const { id, pupil, agreed, state, terms } = placement;
  return {
    back: href("/placements/:id", id),
    name: pupil.fullName,
    isAgreed: agreed.length > 0,
    isBegun: hasBegun(state, terms, londonDay(now)),
    draft: await draftTerms(placement, now),
  };
}

export const action = formAction(requireEmployer, {
  schema: termsForm,
  async run({ params: { id = "" }, actor, value }) {
    const outcome = await setTerms(actor, id, value, new Date());
    return done(href("/placements/:id", id), "Details saved", outcome);
  },
});

export default function PlacementTerms(): ReactNode {
  const { back, name, isAgreed, isBegun, draft } = useLoaderData<typeof loader>();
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
      <Form id="terms" className="stack" defaults={draft.values}>
        <TermsFields {...draft} />
        <SubmitOrCancel busy="Saving..." cancelTo={back}>
          Save details
        </SubmitOrCancel>
      </Form>
    </div>
  );
}
