import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import {
  addFamilyPlacement,
  planNewPlacement,
  type NewPlacementPage,
} from "~/features/placements/family/add-placement.server";
import {
  GuardianField,
  HostEmailField,
  HostNameFields,
  MemberOffer,
} from "~/features/placements/family/family-fields";
import { newPlacementForm } from "~/features/placements/family/family-forms";
import { formAction } from "~/http/form/form-action.server";
import { requireActor } from "~/http/guards.server";
import { done, orNotFound } from "~/http/responses.server";
import { href, queryOf } from "~/lib/href";
import { EmptyState } from "~/ui/content/empty-state";
import { SelectField } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { ButtonLink, Link } from "~/ui/links/link";

export const handle = page({ title: "Add a placement", noindex: true });

export async function loader(args: LoaderFunctionArgs) {
  const pupilId = queryOf(args.request).get("pupil") || null;
  const plan = await planNewPlacement(await requireActor(args), pupilId, new Date());
  return orNotFound(plan.sender === "staff" && pupilId && plan.pupils.length === 0 ? null : plan);
}

export const action = formAction(requireActor, {
  schema: newPlacementForm,
  async run({ actor, value }) {
    const added = await addFamilyPlacement(actor, value, new Date());
    if ("offer" in added) return { show: added.offer };
    return done(
      href("/placements/:id", added.id),
      "We have emailed the employer",
      "When they have answered, we ask for consent.",
    );
  },
});

function CannotYet({ sender, school }: Pick<NewPlacementPage, "sender" | "school">): ReactNode {
  if (sender === "staff") {
    return (
      <EmptyState title="There is nobody on your roll yet" icon="people">
        <p>Bring in your pupils first. Then you can add a placement for any of them.</p>
        <ButtonLink to="/school">Open your school</ButtonLink>
      </EmptyState>
    );
  }
  if (sender === "unmatched") {
    return (
      <EmptyState title={`${school} has to find you on its roll first`} icon="people">
        <p>Ask your teacher to do that, and then come back. They can also add this for you.</p>
      </EmptyState>
    );
  }
  return (
    <EmptyState title="This needs your school" icon="people">
      <p>
        {sender === "adult"
          ? "A pupil adds their own placement, or the school's staff add it for them. If you are a parent or carer, give the school the firm's name and email address."
          : "A teacher has to check each placement. Ask yours for the school's link, or sign in with the email address that your school has for you."}
      </p>
      <p>
        If the school is not here yet, show a teacher <Link to="/school">how to add it</Link>.
      </p>
    </EmptyState>
  );
}

export default function NewPlacement(): ReactNode {
  const { sender, school, pupils, defaults, knowsParent } = useLoaderData<typeof loader>();
  const isStaff = sender === "staff";
  const canSend = sender === "pupil" || pupils.length > 0;
  const forStaff =
    "Leave it blank to use the roll's address. With none, you record consent on paper.";
  const forPupil = knowsParent ? "Leave it blank to use the one that your school has." : null;
  return (
    <div className="container-narrow page stack">
      <PageHeader
        title="Add a placement"
        intro="For work experience that a firm has already said yes to. It does not have to be on this site."
        back={
          isStaff
            ? { to: "/school", label: "Your school" }
            : { to: "/account/applications", label: "My applications" }
        }
      />
      {!canSend && <CannotYet sender={sender} school={school} />}
      <Form id="new" className="card form" defaults={defaults} onlyIf={canSend}>
        <MemberOffer formId="new" />
        {isStaff && (
          <SelectField name="pupil" label="Pupil" placeholder="Choose a pupil" options={pupils} />
        )}
        <HostNameFields />
        <HostEmailField />
        <div className="form-row">
          <TextField name="startsOn" label="First day" type="date" />
          <TextField name="endsOn" label="Last day" type="date" />
        </div>
        <GuardianField ifBlank={isStaff ? forStaff : forPupil} />
        <p>
          {isStaff
            ? "Until you approve it, the firm is told only the pupil's name, year and school."
            : `By sending this, you agree that staff at ${school} can see your name, your email address and all your work experience on this site. They never see applications for paid work. The firm is told your name, year and school, and cannot message you.`}
        </p>
        <SubmitRow busy="Sending...">Send to the employer</SubmitRow>
      </Form>
    </div>
  );
}
