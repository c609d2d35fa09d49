import type { ReactNode } from "react";
import { href } from "~/lib/href";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import type { Wire } from "~/lib/wire";
import { Callout } from "~/ui/content/callout";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { HiddenField, TextField } from "~/ui/form/text-field";
import { ButtonLink } from "~/ui/links/link";
import { isLive, isUnderWay, nextSteps, type Step } from "../placement";
import { referenceLimit, termsTextLimit } from "../terms";
import type { PlacementView } from "../view-placement.server";

interface Props {
  placement: Wire<PlacementView>;
}

function isOwnTurn({ steps, viewpoint, obstacle }: Props["placement"], key: Step["key"]): boolean {
  return !obstacle && nextSteps(steps).some((step) => step.key === key && step.party === viewpoint);
}

export function ParentField({ ageBand }: Pick<PlacementView, "ageBand">): ReactNode {
  if (ageBand === "adult") return null;
  return (
    <TextField
      name="parentEmail"
      label="Your parent or carer's email"
      hint="We ask them to agree, and for a number to call in an emergency. It cannot be your teacher's address."
      type="email"
      autoComplete="off"
      optional={ageBand !== "school"}
    />
  );
}

/** A form's button, and the way to say no. */
function AgreeOrDecline({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <div className="form-actions">
      <Submit busy="Sending...">{children}</Submit>
      <ButtonLink to={href("/placements/:id/cancel", id)} variant="secondary">
        Decline
      </ButtonLink>
    </div>
  );
}

function Accept({ placement }: Props): ReactNode {
  const { id, terms, revision, ageBand, addresses, names } = placement;
  const defaults = { revision: terms ? revision : undefined, parentEmail: addresses?.parent };
  return (
    <Form
      id="accept"
      className="card form"
      defaults={defaults}
      onlyIf={isOwnTurn(placement, "accept")}
    >
      <h2>Do you want this place?</h2>
      <p>
        {terms
          ? "Accepting keeps a place for you, and agrees to the details above."
          : `Accepting keeps a place for you. ${names.companyName} then gives the details for you to agree to.`}
      </p>
      <HiddenField name="revision" />
      <ParentField ageBand={ageBand} />
      <AgreeOrDecline id={id}>Accept the offer</AgreeOrDecline>
    </Form>
  );
}

function Agree({ placement }: Props): ReactNode {
  const { id, revision, viewpoint } = placement;
  return (
    <Form
      id="agree"
      className="card form"
      defaults={{ revision }}
      onlyIf={isOwnTurn(placement, "pupil") || isOwnTurn(placement, "teacher")}
    >
      <h2>{viewpoint === "teacher" ? "Does the school agree?" : "Do you agree?"}</h2>
      <p>We record your answer with the details above. If they change, we ask you again.</p>
      <HiddenField name="revision" />
      <AgreeOrDecline id={id}>Agree to these details</AgreeOrDecline>
    </Form>
  );
}

function Consent({ placement }: Props): ReactNode {
  const { id, revision, care, names, stage } = placement;
  const isAsked = isOwnTurn(placement, "parent");
  const hasConsented = placement.steps.some(
    ({ key, state }) => key === "parent" && state === "done",
  );
  const canChange =
    placement.viewpoint === "parent" && hasConsented && isLive(stage) && care !== null;
  return (
    <Form
      id="consent"
      className="card form"
      defaults={{ revision, ...care, isParent: canChange }}
      onlyIf={isAsked || canChange}
    >
      <h2>{canChange ? `What ${names.companyName} is told` : `Can ${names.firstName} go?`}</h2>
      <p>
        {`${names.companyName} sees what you write here only while the placement is confirmed. We never email it, and we delete it within ${plural(retention.careNoteDays, "day")} of the end.`}
      </p>
      <HiddenField name="revision" />
      <TextField name="emergencyName" label="Who to call in an emergency" autoComplete="name" />
      <TextField name="emergencyPhone" label="Their phone number" type="tel" autoComplete="tel" />
      <TextArea
        name="needs"
        label="Anything that the company must know"
        hint="Such as an allergy, a medicine or help that they need."
        rows={3}
        limit={termsTextLimit}
        optional
      />
      <Checkbox
        name="isParent"
        label={`I am ${names.firstName}'s parent or carer, and I agree to the details above`}
      />
      {canChange ? (
        <div className="form-actions">
          <Submit variant="secondary" busy="Saving...">
            Save changes
          </Submit>
        </div>
      ) : (
        <AgreeOrDecline id={id}>Give consent</AgreeOrDecline>
      )}
    </Form>
  );
}

function WriteReference({ placement }: Props): ReactNode {
  return (
    <Form id="reference" className="card form" onlyIf={isOwnTurn(placement, "reference")}>
      <h2>How did it go?</h2>
      <TextField name="daysAttended" label="How many days did they come?" inputMode="numeric" />
      <TextArea
        name="reference"
        label="Reference"
        hint="Two lines are plenty. They can put it on their CV, and their parent and teacher see it."
        rows={3}
        limit={referenceLimit}
      />
      <div className="form-actions">
        <Submit busy="Sending...">Send reference</Submit>
      </div>
    </Form>
  );
}

/** It goes at the top of the page, to be found in a hurry. */
export function Attendance({ placement }: Props): ReactNode {
  const { viewpoint, stage, terms, today, absences, names } = placement;
  const isAbsent = absences.includes(today);
  return (
    <Form
      id="attendance"
      className="card stack-small"
      onlyIf={viewpoint === "employer" && isUnderWay(stage, terms, today)}
    >
      <h2>Today</h2>
      <p>
        {isAbsent
          ? `You have told us that ${names.firstName} did not arrive.`
          : "If they do not turn up, one press emails them and any parent or teacher whom they have named."}
      </p>
      <Submit intent={isAbsent ? "arrived" : "absent"} variant={isAbsent ? "secondary" : "danger"}>
        {isAbsent ? "They are here now" : "Did not arrive"}
      </Submit>
    </Form>
  );
}

/** Whatever this reader can do next. It follows the details that they are agreeing to. */
export function OwnStep({ placement }: Props): ReactNode {
  const { obstacle, stage } = placement;
  return (
    <>
      {obstacle && isLive(stage) && <Callout tone="warning" title={obstacle} />}
      <Accept placement={placement} />
      <Agree placement={placement} />
      <Consent placement={placement} />
      <WriteReference placement={placement} />
    </>
  );
}
