import {
  AgreeingParty,
  ApplicationStatus,
  PlacementState,
  VouchingParty,
} from "~/generated/prisma/enums";
import type { Tone } from "~/ui/content/badge";
import { isInsured, isOn, type Terms } from "./terms";

export type Party = AgreeingParty | "employer";
/** Somebody who is only copied in can look and remind. An admin can only look. */
export type Viewpoint = Party | "copied" | "admin";

const transitions: Record<PlacementState, readonly PlacementState[]> = {
  offered: ["arranging", "cancelled"],
  arranging: ["confirmed", "cancelled"],
  // Terms changed before it began, or an adult's agreement stopped counting.
  confirmed: ["arranging", "completed", "cancelled"],
  completed: [],
  // The company makes a new offer.
  cancelled: ["offered"],
};

export function statesLeadingTo(to: PlacementState): PlacementState[] {
  return (Object.keys(transitions) as PlacementState[]).filter((from) =>
    transitions[from].includes(to),
  );
}

/** A placement's state or, before any offer, its application's. */
export type Stage = PlacementState | "applied" | "ended";

export const stages: Record<Stage, { label: string; tone: Tone }> = {
  applied: { label: "Applied", tone: "neutral" },
  ended: { label: "No place", tone: "neutral" },
  offered: { label: "Place offered", tone: "info" },
  arranging: { label: "Not confirmed yet", tone: "warning" },
  confirmed: { label: "Placement confirmed", tone: "success" },
  completed: { label: "Placement completed", tone: "success" },
  cancelled: { label: "Placement cancelled", tone: "neutral" },
};

/** It has been offered, and is neither over nor off. */
export function isLive(stage: Stage): boolean {
  return statesLeadingTo("cancelled").some((state) => state === stage);
}

export function isAccepted(stage: Stage): boolean {
  return stage === "arranging" || stage === "confirmed" || stage === "completed";
}

/** From here on, no edit unconfirms it. */
export function hasBegun(stage: Stage, terms: Terms | null, today: string): boolean {
  return stage === "confirmed" && terms !== null && terms.startsOn <= today;
}

/** Whether the pupil is expected today. A reference can be sent before the last day is out. */
export function isUnderWay(stage: Stage, terms: Terms | null, today: string): boolean {
  return (stage === "confirmed" || stage === "completed") && terms !== null && isOn(terms, today);
}

/** A parent or teacher who has agreed stays for the whole of it. */
export function canNameAdults(stage: Stage, terms: Terms | null, today: string): boolean {
  return (stage === "applied" || isLive(stage)) && !hasBegun(stage, terms, today);
}

/** Until it is accepted, it is between pupil and company. Once it is over, only the company knows whether it happened. */
export function canCancel(
  who: Viewpoint,
  stage: Stage,
  terms: Terms | null,
  today: string,
): boolean {
  if (!isLive(stage) || who === "copied" || who === "admin") return false;
  if (stage === "confirmed" && terms && terms.endsOn < today) return who === "employer";
  return stage !== "offered" || who === "pupil" || who === "employer";
}

export function canOfferAgain({
  stage,
  status,
}: {
  stage: Stage;
  status: ApplicationStatus;
}): boolean {
  return stage === "cancelled" && (status === "offered" || status === "hired");
}

export interface Step {
  key: "offer" | "accept" | "terms" | "name" | AgreeingParty | "vouch" | "reference";
  party: Party;
  /** What that party does, as it follows their name. */
  task: string;
  state: "done" | "next" | "later";
}

export interface Progress {
  stage: Stage;
  terms: Terms | null;
  /** Everybody whose agreement it needs, and who has given it. */
  needed: AgreeingParty[];
  agreed: AgreeingParty[];
  /** Those of them with no address, or with one that cannot be used. */
  unnamed: AgreeingParty[];
  /** Who has to say that a school-age pupil's consent is really from their parent or carer. */
  vouching: { by: VouchingParty; isDone: boolean } | null;
  /** New terms for one that has begun, and who has agreed to them so far. */
  proposal: { terms: Terms; agreed: AgreeingParty[] } | null;
}

const agreeing: Record<AgreeingParty, string> = {
  pupil: "agrees to the details",
  parent: "gives consent",
  teacher: "agrees for the school",
};

export const adultNames = { parent: "parent or carer", teacher: "teacher" };

/** The checklist that every page shows. */
export function stepsOf(
  { stage, terms, needed, agreed, unnamed, vouching, proposal }: Progress,
  today: string,
): Step[] {
  const isOver = stage === "completed";
  const isStale = stage === "offered" && terms !== null && terms.endsOn < today;
  const hasTerms = terms !== null && isInsured(terms) && !isStale;
  const step = (
    key: Step["key"],
    party: Party,
    task: string,
    done: boolean,
    ready: boolean,
  ): Step => ({
    key,
    party,
    task,
    state: done || isOver ? "done" : ready ? "next" : "later",
  });
  const toName = stage === "arranging" ? unnamed.find((party) => party !== "pupil") : undefined;
  return [
    step("offer", "employer", "offers a place", isLive(stage), stage === "applied"),
    step("accept", "pupil", "accepts it", isAccepted(stage), stage === "offered" && !isStale),
    step(
      "terms",
      "employer",
      terms && !isInsured(terms)
        ? "gives insurance that covers the dates"
        : "gives the dates and safety details",
      hasTerms,
      isLive(stage),
    ),
    ...(toName
      ? [step("name", "pupil", `gives an address for a ${adultNames[toName]}`, false, true)]
      : []),
    ...needed.map((party) =>
      proposal
        ? step(party, party, "agrees to the changes", proposal.agreed.includes(party), true)
        : step(
            party,
            party,
            agreeing[party],
            agreed.includes(party) || stage === "confirmed",
            stage === "arranging" && hasTerms && !unnamed.includes(party),
          ),
    ),
    ...(vouching
      ? [
          step(
            "vouch",
            vouching.by,
            "checks who gave consent",
            vouching.isDone,
            stage === "arranging" && agreed.includes("parent"),
          ),
        ]
      : []),
    step(
      "reference",
      "employer",
      "writes a reference afterwards",
      false,
      stage === "confirmed" && hasTerms && terms.endsOn <= today,
    ),
  ];
}

export function isAgreed({
  terms,
  needed,
  agreed,
}: Pick<Progress, "terms" | "needed" | "agreed">): boolean {
  return terms !== null && isInsured(terms) && needed.every((party) => agreed.includes(party));
}

export interface Names {
  firstName: string;
  companyName: string;
}

export function nameOfParty(party: Party, { firstName, companyName }: Names): string {
  return {
    pupil: firstName,
    employer: companyName,
    parent: "A parent or carer",
    teacher: "The teacher",
  }[party];
}

export function nextSteps(steps: Step[]): Step[] {
  return steps.filter(({ state }) => state === "next");
}

export function isOwnTurn(
  { steps, viewpoint, obstacle }: { steps: Step[]; viewpoint: Viewpoint; obstacle: string | null },
  key: Step["key"],
): boolean {
  return !obstacle && nextSteps(steps).some((step) => step.key === key && step.party === viewpoint);
}

/** "Sam accepts it" */
export function describeStep({ party, task }: Step, names: Names): string {
  return `${nameOfParty(party, names)} ${task}`;
}
