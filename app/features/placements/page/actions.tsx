import type { ReactNode } from "react";
import { href } from "~/lib/href";
import type { Serialized } from "~/lib/serialized";
import { ActionButton } from "~/ui/form/submit";
import { buttonClass, type ButtonVariant } from "~/ui/links/button";
import { ButtonLink } from "~/ui/links/link";
import { canCancel, canNameAdults, isAccepted, isLive } from "../placement";
import { nextSteps, type Step } from "../steps";
import type { PlacementSummary, PlacementView } from "../view-placement.server";

/** It is shown while somebody else has a step to take. */
export function RemindButton({
  placement: { id, steps, viewpoint },
}: {
  placement: PlacementSummary;
}): ReactNode {
  if (viewpoint === "admin" || nextSteps(steps).every(({ party }) => party === viewpoint))
    return null;
  return (
    <ActionButton id={`remind:${id}`} values={{ id }} variant="secondary" small>
      Send a reminder
    </ActionButton>
  );
}

function lookOf(steps: Step[], key: Step["key"]): ButtonVariant {
  return nextSteps(steps).some((step) => step.key === key) ? "primary" : "secondary";
}

function NameAdults({
  placement: { id, viewpoint, state, steps, terms, today, isStaff, hasSchool, foundByFamily },
}: {
  placement: Serialized<PlacementView>;
}): ReactNode {
  if ((viewpoint !== "pupil" && !isStaff) || !canNameAdults(state, terms, today)) return null;
  if (hasSchool && !isAccepted(state)) return null;
  const to = href(foundByFamily ? "/placements/:id/addresses" : "/placements/:id/adults", id);
  const named = isAccepted(state) ? "Parent's or teacher's address" : "Teacher's address";
  return (
    <ButtonLink to={to} variant={lookOf(steps, "name")} small>
      {hasSchool ? "Mend an address" : named}
    </ButtonLink>
  );
}

/** Why it is off and, for the company, how it can come back. */
export function Cancellation({ placement }: { placement: Serialized<PlacementView> }): ReactNode {
  const { state, cancelReason, viewpoint, canOfferAgain, names } = placement;
  if (state !== "cancelled") return null;
  return (
    <>
      {cancelReason && <p>{cancelReason}</p>}
      {viewpoint === "employer" && !canOfferAgain && placement.hasApplication && (
        <p className="quiet">
          {`The application has ended, so there is nothing to offer again here. If you turned ${names.firstName} down, you can reopen it from its page. If it was withdrawn, they can apply again.`}
        </p>
      )}
    </>
  );
}

export function PlacementActions({
  placement,
}: {
  placement: Serialized<PlacementView>;
}): ReactNode {
  const { id, viewpoint, state, terms, today, steps, obstacle } = placement;

  // Their form is below the details, and has its own way to say no.
  if (
    !obstacle &&
    viewpoint !== "employer" &&
    !placement.proposedTerms &&
    nextSteps(steps).some(
      ({ party, key }) =>
        party === viewpoint && !["name", "vouch", "paper", "reflection"].includes(key),
    )
  ) {
    return (
      <div className="cluster">
        <a href={terms ? "#details" : "#accept"} className={buttonClass({ small: true })}>
          {terms ? "Read the details and answer" : "Answer the offer"}
        </a>
        <NameAdults placement={placement} />
      </div>
    );
  }
  return (
    <div className="cluster">
      {viewpoint === "employer" && isLive(state) && (
        <ButtonLink to={href("/placements/:id/terms", id)} variant={lookOf(steps, "terms")} small>
          {terms ? "Change the details" : "Give the details"}
        </ButtonLink>
      )}
      {placement.canRecordPaper && (
        <ButtonLink to={href("/placements/:id/paper", id)} variant={lookOf(steps, "paper")} small>
          Record a consent given on paper
        </ButtonLink>
      )}
      <NameAdults placement={placement} />
      <RemindButton placement={placement} />{" "}
      {placement.canOfferAgain && (
        <ActionButton id="again" small>
          Offer it again
        </ActionButton>
      )}
      {!obstacle &&
        canCancel(placement, today) &&
        (isAccepted(state) || viewpoint === "employer") && (
          <ButtonLink to={href("/placements/:id/cancel", id)} variant="quiet" small>
            Cancel the placement
          </ButtonLink>
        )}
    </div>
  );
}
