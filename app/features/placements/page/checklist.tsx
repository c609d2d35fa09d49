import type { ReactNode } from "react";
import { placementStates } from "~/features/applications/status-label";
import { href } from "~/lib/href";
import { Badge } from "~/ui/content/badge";
import { Callout } from "~/ui/content/callout";
import { LeaveButton } from "~/ui/form/leave-button";
import { Icon } from "~/ui/pictures/icon";
import { describeStep, type Step } from "../steps";
import type { PlacementSummary } from "../view-placement.server";

export function StateBadge({ state }: Pick<PlacementSummary, "state">): ReactNode {
  return <Badge tone={placementStates[state].tone}>{placementStates[state].label}</Badge>;
}

const stateWords: Record<Step["state"], string> = { done: "Done", next: "Next", later: "Later" };

interface ChecklistProps {
  placement: PlacementSummary;
  children?: ReactNode;
}

export function Checklist({ placement, children }: ChecklistProps): ReactNode {
  const { state, steps, names, viewpoint, datesWarning } = placement;
  return (
    <section className="card stack-small">
      <div className="spread">
        <h2>Checklist</h2>
        <StateBadge state={state} />
      </div>
      {datesWarning && <Callout tone="warning" title={datesWarning} />}
      {state !== "cancelled" && state !== "ended" && (
        <ol className="plain-list placement-steps">
          {steps.map((step) => (
            <li key={step.key} data-state={step.state}>
              <Icon
                name={
                  step.state === "done" ? "check" : step.state === "next" ? "arrow-right" : "clock"
                }
              />
              <span>
                <span className="visually-hidden">{`${stateWords[step.state]}: `}</span>
                {describeStep(step, names)}{" "}
                {step.state === "next" && step.party === viewpoint && (
                  <Badge tone="warning">Your turn</Badge>
                )}
              </span>
            </li>
          ))}
        </ol>
      )}
      {children}
    </section>
  );
}

interface PlacementCardProps {
  placement: PlacementSummary | null;
  /** The id of the page's message form, whose text is kept. */
  form?: string;
}

/** For the pages of the application that it grew from. */
export function PlacementCard({ placement, form }: PlacementCardProps): ReactNode {
  if (!placement || placement.state === "ended") return null;
  const { id, state, viewpoint } = placement;
  return (
    <Checklist placement={placement}>
      <LeaveButton
        form={form}
        to={href("/placements/:id", id)}
        variant={state === "applied" ? "secondary" : "primary"}
      >
        {state === "offered" && viewpoint === "pupil" ? "Answer the offer" : "Open the placement"}
      </LeaveButton>
    </Checklist>
  );
}
