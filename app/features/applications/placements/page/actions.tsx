import type { ReactNode } from "react";
import { href } from "~/lib/href";
import type { Wire } from "~/lib/wire";
import { ActionButton } from "~/ui/form/submit";
import type { ButtonVariant } from "~/ui/links/button";
import { ButtonLink } from "~/ui/links/link";
import { canCancel, isAccepted, isLive, nextSteps, type Step } from "../placement";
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

export function PlacementActions({ placement }: { placement: Wire<PlacementView> }): ReactNode {
  const { id, viewpoint, stage, terms, today, steps, obstacle } = placement;
  const lookFor = (key: Step["key"]): ButtonVariant =>
    nextSteps(steps).some((step) => step.key === key) ? "primary" : "secondary";
  return (
    <div className="cluster">
      {viewpoint === "employer" && isLive(stage) && (
        <ButtonLink to={href("/placements/:id/terms", id)} variant={lookFor("terms")} small>
          {terms ? "Change the details" : "Give the details"}
        </ButtonLink>
      )}
      {viewpoint === "pupil" && (stage === "applied" || isLive(stage)) && (
        <ButtonLink to={href("/placements/:id/adults", id)} variant={lookFor("name")} small>
          {isAccepted(stage) ? "Parent's or teacher's address" : "Teacher's address"}
        </ButtonLink>
      )}
      <RemindButton placement={placement} />
      {!obstacle &&
        canCancel(viewpoint, stage, terms, today) &&
        (isAccepted(stage) || viewpoint === "employer") && (
          <ButtonLink to={href("/placements/:id/cancel", id)} variant="quiet" small>
            Cancel the placement
          </ButtonLink>
        )}
    </div>
  );
}
