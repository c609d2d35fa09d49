import type { ReactNode } from "react";
import { NameFields } from "~/features/accounts/person-fields";
import { href } from "~/lib/href";
import { retention } from "~/lib/retention";
import type { Serialized } from "~/lib/serialized";
import { plural } from "~/lib/text/text";
import { Callout } from "~/ui/content/callout";
import { Checkbox } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { Submit } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { HiddenField, TextField } from "~/ui/form/text-field";
import { ButtonLink } from "~/ui/links/link";
import { isLive } from "../placement";
import { isOwnTurn } from "../steps";
import { termsTextLimit } from "../terms";
import type { PlacementView } from "../view-placement.server";
import { WriteReference } from "./week-steps";

interface Props {
  placement: Serialized<PlacementView>;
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
  const { id, terms, revision, ageBand, suggestedParent, names } = placement;
  const defaults = { revision: terms ? revision : undefined, parentEmail: suggestedParent };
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
  const { id, revision, viewpoint, proposedTerms, isStaff, consent, needsVouching, names } =
    placement;
  if (proposedTerms) return null;
  return (
    <Form
      id="agree"
      className="card form"
      defaults={{ revision, consent: isStaff ? consent?.id : undefined }}
      onlyIf={isOwnTurn(placement, "pupil") || isOwnTurn(placement, "teacher")}
    >
      <h2>{viewpoint === "teacher" ? "Does the school agree?" : "Do you agree?"}</h2>
      {isStaff && consent && (
        <p className="placement-consent">
          {`Consent was given by ${consent.by}.`}
          {needsVouching &&
            ` Your roll does not have that address. By approving, you say that it belongs to ${names.firstName}'s parent or carer, and that they are not the host.`}
        </p>
      )}
      <p>
        We record your answer with the details above. If anything important changes, we ask you
        again.
      </p>
      <HiddenField name="revision" />
      <HiddenField name="consent" />
      <AgreeOrDecline id={id}>
        {isStaff ? "Approve the placement" : "Agree to these details"}
      </AgreeOrDecline>
    </Form>
  );
}

export function CareFields({ isOwn }: { isOwn: boolean }): ReactNode {
  return (
    <>
      <TextField
        name="emergencyName"
        label="Who to call in an emergency"
        autoComplete={isOwn ? "name" : "off"}
      />
      <TextField
        name="emergencyPhone"
        label="Their phone number"
        type="tel"
        autoComplete={isOwn ? "tel" : "off"}
      />
      <TextArea
        name="needs"
        label="Anything that the company must know"
        hint="Such as an allergy, a medicine or help that they need."
        rows={3}
        limit={termsTextLimit}
        optional
      />
    </>
  );
}

function Consent({ placement }: Props): ReactNode {
  const { id, revision, care, names, state, consent, needsName } = placement;
  const isAsked = !consent && isOwnTurn(placement, "parent");
  const canChange =
    placement.viewpoint === "parent" && consent !== null && isLive(state) && care !== null;
  return (
    <Form
      id="consent"
      className="card form"
      defaults={{ revision, ...care, isParent: canChange }}
      onlyIf={isAsked || canChange}
    >
      <h2>{canChange ? `What ${names.companyName} is told` : `Can ${names.firstName} go?`}</h2>
      <p>
        {`${names.companyName} sees what you write here only once the placement is confirmed. We never email it, and we delete it within ${plural(retention.careNoteDays, "day")} of the end.`}
      </p>
      <HiddenField name="revision" />
      {!canChange && (
        <p>
          {`${names.firstName}'s teacher, and any adult who is copied in, are told your name and email address. The company is told only your name.`}
        </p>
      )}
      {!canChange && needsName && <NameFields />}
      <CareFields isOwn />
      <Checkbox
        name="isParent"
        label={`I am ${names.firstName}'s parent or carer${canChange ? "" : ", and I agree to the details above"}`}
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

/** It goes above the details, which are not what it asks about. */
export function Vouch({ placement }: Props): ReactNode {
  const { consent, names, viewpoint, askParentToCall } = placement;
  const isTeacher = viewpoint === "teacher";
  if (askParentToCall) return <Callout tone="warning" title={askParentToCall} />;
  return (
    <Form
      id="vouch"
      className="card form"
      defaults={{ consent: consent?.id }}
      onlyIf={isOwnTurn(placement, "vouch")}
    >
      <h2>{`Is this ${names.firstName}'s parent or carer?`}</h2>
      {consent && <p className="placement-consent">{`Consent was given by ${consent.by}.`}</p>}
      <p>
        {isTeacher
          ? `${names.firstName} typed this address. Check it against the school's records. If it is wrong, ask ${names.firstName} to change it.`
          : `We cannot tell who reads an email, so speak to them by phone or in person. We have asked them to get in touch. If they do not, ask ${names.firstName} in a message.`}
      </p>
      <HiddenField name="consent" />
      <div className="form-actions">
        <Submit busy="Sending...">
          {isTeacher ? "Yes, this is their address" : "Yes, I have spoken to them"}
        </Submit>
      </div>
    </Form>
  );
}

/** Whatever this reader can do next. It follows the details that they are agreeing to. */
export function OwnStep({ placement }: Props): ReactNode {
  const { obstacle, state } = placement;
  return (
    <>
      {obstacle && isLive(state) && <Callout tone="warning" title={obstacle} />}
      <Accept placement={placement} />
      <Agree placement={placement} />
      <Consent placement={placement} />
      <WriteReference placement={placement} />
    </>
  );
}
