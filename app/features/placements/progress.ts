import type { AgreeingParty, PlacementState } from "~/generated/prisma/enums";
import type { Adult, Agreement, Progress } from "./placement";
import type { Terms } from "./stored-terms";

type Given = Pick<Agreement, "party" | "proposed" | "onPaper" | "vouchedBy">;

/** All that decides whose step is next. */
export interface Standing {
  state: PlacementState;
  terms: Terms | null;
  proposedTerms: Terms | null;
  foundByFamily: boolean;
  /** It is in a school's record. */
  hasSchool: boolean;
  isSchoolAge: boolean;
  hasAccount: boolean;
  hasReflection: boolean;
  /** The adults who have an address on it, and those of them whose address cannot be used. */
  named: Adult[];
  unusable: Adult[];
  /** The school's roll has the same address for the parent. */
  isParentOnRoll: boolean;
  hasCheckedTeacher: boolean;
  /** Those that have not lapsed, oldest first. */
  agreements: Given[];
}

function isSettled(state: PlacementState): boolean {
  return state === "confirmed" || state === "completed";
}

/** An adult who could not be named today cannot be warned either, so their word is not enough. */
function counts({ party, onPaper }: Given, unnamed: AgreeingParty[]): boolean {
  return onPaper || !unnamed.includes(party);
}

export function consentAmong<Each extends Given>(
  agreements: Each[],
  unnamed: AgreeingParty[],
): Each | null {
  const isConsent = (each: Each): boolean =>
    each.party === "parent" && !each.proposed && counts(each, unnamed);
  return agreements.findLast(isConsent) ?? null;
}

/** It is asked for on the way to being confirmed, and never undoes a confirmation. */
function vouchingOf(standing: Standing, consent: Given | null): Progress["vouching"] {
  const { state, hasSchool, isSchoolAge, isParentOnRoll, hasCheckedTeacher } = standing;
  if (consent?.vouchedBy) return { by: consent.vouchedBy, isDone: true };
  if (!isSchoolAge || isSettled(state)) return null;
  const by = hasSchool || hasCheckedTeacher ? "teacher" : "employer";
  return { by, isDone: consent !== null && isParentOnRoll };
}

export function progressOf(standing: Standing, today: string): Progress {
  const { state, terms, proposedTerms, foundByFamily, hasSchool, named, unusable } = standing;
  const { agreements, isSchoolAge, hasAccount, hasReflection } = standing;
  // A school that the pupil joins afterwards does not undo what was confirmed without it.
  const asksSchool =
    hasSchool &&
    (foundByFamily || !isSettled(state) || agreements.some(({ party }) => party === "teacher"));
  const asked = (["parent", "teacher"] as const).filter(
    (party) => named.includes(party) || (party === "parent" ? isSchoolAge : asksSchool),
  );
  const unnamed: AgreeingParty[] = asked.filter(
    (party) =>
      !(party === "teacher" && hasSchool) && (!named.includes(party) || unusable.includes(party)),
  );
  const agreedTo = (isProposal: boolean): AgreeingParty[] =>
    agreements.flatMap((each) =>
      each.proposed === isProposal && counts(each, unnamed) ? each.party : [],
    );
  return {
    state,
    terms,
    foundByFamily,
    hasSchool,
    needed: foundByFamily ? asked : ["pupil", ...asked],
    agreed: agreedTo(false),
    unnamed,
    vouching: vouchingOf(standing, consentAmong(agreements, unnamed)),
    proposal:
      proposedTerms && proposedTerms.endsOn >= today
        ? { terms: proposedTerms, agreed: agreedTo(true) }
        : null,
    reflecting: hasSchool ? { by: hasAccount ? "pupil" : "teacher", isDone: hasReflection } : null,
  };
}
