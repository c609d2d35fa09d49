import type { Party } from "~/features/placements/placement";
import type { PlacementState } from "~/generated/prisma/enums";
import { addDaysTo } from "~/lib/dates";
import type { Tone } from "~/ui/content/badge";

/** In the order of the board, which starts with what staff can move along. */
export const stages = {
  school: { label: "Waiting for the school", tone: "danger" },
  parent: { label: "Waiting for a parent", tone: "warning" },
  host: { label: "Waiting for the host", tone: "warning" },
  pupil: { label: "Waiting for the pupil", tone: "warning" },
  cancelled: { label: "Called off", tone: "neutral" },
  away: { label: "Under way", tone: "info" },
  confirmed: { label: "Confirmed", tone: "success" },
  reference: { label: "Reference due", tone: "info" },
  completed: { label: "Completed", tone: "success" },
  none: { label: "No place", tone: "neutral" },
} satisfies Record<string, { label: string; tone: Tone }>;

export type Stage = keyof typeof stages;

export const stageKeys = Object.keys(stages) as Stage[];

/** Each day is YYYY-MM-DD. */
interface Dated {
  state: PlacementState;
  startsOn: string | null;
  endsOn: string | null;
}

const waitingFor: Record<Party, Stage> = {
  teacher: "school",
  parent: "parent",
  employer: "host",
  pupil: "pupil",
};

export function stageOf(
  { state, startsOn, endsOn }: Dated,
  next: Party | undefined,
  today: string,
): Stage {
  if (state === "ended") return "none";
  if (state === "cancelled" || state === "completed") return state;
  // If it is nobody's turn, only the school can find out why.
  if (state !== "confirmed") return waitingFor[next ?? "teacher"];
  if (endsOn && endsOn < today) return "reference";
  return startsOn && startsOn <= today ? "away" : "confirmed";
}

export function needsPlace(stage: Stage): boolean {
  return stage === "none" || stage === "cancelled";
}

export function isOver({ state }: Pick<Dated, "state">): boolean {
  return state === "completed" || state === "cancelled" || state === "ended";
}

const mostPressing: PlacementState[] = [
  "arranging",
  "confirmed",
  "offered",
  "completed",
  "applied",
  "cancelled",
];

/** One that ended this long before the pupil's week was for an earlier year's. */
const daysBetweenYears = 270;

/** Those of a pupil's placements that bear on their week, with the one for their row first. */
export function currentPlacements<Placement extends Dated>(
  placements: Placement[],
  weekStartsOn: string | undefined,
): Placement[] {
  const isPast = ({ endsOn }: Dated): boolean =>
    Boolean(endsOn && weekStartsOn && addDaysTo(endsOn, daysBetweenYears) < weekStartsOn);
  return placements
    .filter((each) => each.state !== "ended" && !(isOver(each) && isPast(each)))
    .sort(
      (a, b) =>
        mostPressing.indexOf(a.state) - mostPressing.indexOf(b.state) ||
        (a.startsOn ?? "").localeCompare(b.startsOn ?? "") * (isOver(a) ? -1 : 1),
    );
}
