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
  key:
    | "offer"
    | "accept"
    | "terms"
    | "name"
    | AgreeingParty
    | "paper"
    | "vouch"
    | "reference"
    | "reflection";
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

function step(key: Step["key"], party: Party, task: string, done: boolean, ready: boolean): Step {
  return { key, party, task, state: done ? "done" : ready ? "next" : "later" };
}

/** Who has to agree, in order. A school's turn comes last. */
function agreeingSteps(progress: Progress, hasTerms: boolean): Step[] {
  const { state, needed, unnamed, proposal, hasSchool, foundByFamily, vouching } = progress;
  const { agreed } = proposal ?? progress;
  const isOpen = proposal !== null || (state === "arranging" && hasTerms);
  const steps = needed.map((party) => {
    const isDone = agreed.includes(party) || (!proposal && state === "confirmed");
    const task = proposal ? "agrees to the changes" : agreeing[party];
    if (party === "parent" && unnamed.includes(party) && (foundByFamily || (hasSchool && proposal)))
      return step("paper", "teacher", "records a consent given on paper", isDone, isOpen);
    if (party !== "teacher" || !hasSchool)
      return step(party, party, task, isDone, isOpen && !unnamed.includes(party));
    const isLast = needed.every((other) => other === party || agreed.includes(other));
    return step(
      party,
      party,
      proposal ? task : "approves it for the school",
      isDone,
      isOpen && isLast,
    );
  });
  // A school vouches as it approves, unless the consent came afterwards.
  if (!vouching || (hasSchool && (vouching.isDone || !agreed.includes("teacher")))) return steps;
  const isReady = state === "arranging" && agreed.includes("parent");
  return [
    ...steps,
    step("vouch", vouching.by, "checks who gave consent", vouching.isDone, isReady),
  ];
}

/** The checklist that every page shows. */
export function stepsOf(progress: Progress, today: string): Step[] {
  const { state, terms, unnamed, agreed, foundByFamily, reflecting } = progress;
  const isOver = state === "completed";
  const isStale = state === "offered" && terms !== null && terms.endsOn < today;
  const hasTerms = terms !== null && isInsured(terms) && !isStale;
  const toName = (["parent", "teacher"] as const).find(
    (party) => unnamed.includes(party) && !agreed.includes(party),
  );
  const termsTask =
    terms && !isInsured(terms)
      ? "gives insurance that covers the dates"
      : "gives the dates and safety details";
  const steps = [
    ...(foundByFamily
      ? []
      : [
          step("offer", "employer", "offers a place", isLive(state), state === "applied"),
          step("accept", "pupil", "accepts it", isAccepted(state), state === "offered" && !isStale),
        ]),
    step("terms", "employer", termsTask, hasTerms, isLive(state)),
    ...(toName && state === "arranging" && !foundByFamily
      ? [step("name", "pupil", `gives an address for a ${adultNames[toName]}`, false, true)]
      : []),
    ...agreeingSteps(progress, hasTerms),
    step(
      "reference",
      "employer",
      "writes a reference afterwards",
      false,
      state === "confirmed" && hasTerms && terms.endsOn <= today,
    ),
  ].map((each): Step => (isOver ? { ...each, state: "done" } : each));
  if (!reflecting) return steps;
  const task =
    reflecting.by === "pupil" ? "writes what they learned" : "notes what the pupil learned";
  return [...steps, step("reflection", reflecting.by, task, reflecting.isDone, isOver)];
}

export interface Names {
  firstName: string;
  companyName: string;
}

export function namesOf({ pupil, host }: People): Names & { fullName: string } {
  return { firstName: pupil.firstName, fullName: pupil.fullName, companyName: host.name };
}

/** "Year 10, Combe School" */
export function describePupil({ roll }: People): string {
  return [roll?.year, roll?.school].filter(Boolean).join(", ");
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
