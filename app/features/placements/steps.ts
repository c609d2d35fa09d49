import type { AgreeingParty } from "~/generated/prisma/enums";
import {
  adultNames,
  isAccepted,
  isLive,
  type Party,
  type People,
  type Progress,
  type Viewpoint,
} from "./placement";
import { isInsured } from "./terms";

export interface Step {
  key: "offer" | "accept" | "terms" | "name" | AgreeingParty | "vouch" | "reference";
  party: Party;
  /** What that party does, as it follows their name. */
  task: string;
  state: "done" | "next" | "later";
}

const agreeing: Record<AgreeingParty, string> = {
  pupil: "agrees to the details",
  parent: "gives consent",
  teacher: "agrees for the school",
};

/** The checklist that every page shows. */
export function stepsOf(
  { state, terms, needed, agreed, unnamed, vouching, proposal }: Progress,
  today: string,
): Step[] {
  const isOver = state === "completed";
  const isStale = state === "offered" && terms !== null && terms.endsOn < today;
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
  const toName = state === "arranging" ? unnamed.find((party) => party !== "pupil") : undefined;
  return [
    step("offer", "employer", "offers a place", isLive(state), state === "applied"),
    step("accept", "pupil", "accepts it", isAccepted(state), state === "offered" && !isStale),
    step(
      "terms",
      "employer",
      terms && !isInsured(terms)
        ? "gives insurance that covers the dates"
        : "gives the dates and safety details",
      hasTerms,
      isLive(state),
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
            agreed.includes(party) || state === "confirmed",
            state === "arranging" && hasTerms && !unnamed.includes(party),
          ),
    ),
    ...(vouching
      ? [
          step(
            "vouch",
            vouching.by,
            "checks who gave consent",
            vouching.isDone,
            state === "arranging" && agreed.includes("parent"),
          ),
        ]
      : []),
    step(
      "reference",
      "employer",
      "writes a reference afterwards",
      false,
      state === "confirmed" && hasTerms && terms.endsOn <= today,
    ),
  ];
}

export interface Names {
  firstName: string;
  companyName: string;
}

export function namesOf({ pupil, host }: People): Names & { fullName: string } {
  return { firstName: pupil.firstName, fullName: pupil.fullName, companyName: host.name };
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
