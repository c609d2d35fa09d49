import { fullName, type AgeBand } from "~/features/accounts/account";
import type { OwnSchool } from "~/features/schools/own-school.server";
import {
  AgreeingParty,
  ApplicationStatus,
  PlacementState,
  VouchingParty,
} from "~/generated/prisma/enums";
import type { Terms } from "./stored-terms";
import { isInsured, isOn } from "./terms";

export const parties = ["pupil", "parent", "teacher", "employer"] as const;

export type Party = (typeof parties)[number];
/** Somebody who is only copied in can look and remind. An admin can only look. */
export type Viewpoint = Party | "copied" | "admin";

const transitions: Record<PlacementState, readonly PlacementState[]> = {
  applied: ["offered", "ended"],
  // The company reopens the application.
  ended: ["applied"],
  offered: ["arranging", "cancelled", "ended"],
  arranging: ["confirmed", "cancelled"],
  // Terms changed before it began, or an adult's agreement stopped counting.
  confirmed: ["arranging", "completed", "cancelled"],
  completed: [],
  // The company makes a new offer, or reopens the application.
  cancelled: ["offered", "applied"],
};

export function statesLeadingTo(to: PlacementState): PlacementState[] {
  return (Object.keys(transitions) as PlacementState[]).filter((from) =>
    transitions[from].includes(to),
  );
}

/** It has been offered, and is neither over nor off. */
export function isLive(state: PlacementState): boolean {
  return statesLeadingTo("cancelled").includes(state);
}

export const acceptedStates: PlacementState[] = ["arranging", "confirmed", "completed"];

export function isAccepted(state: PlacementState): boolean {
  return acceptedStates.includes(state);
}

/** From here on, no edit unconfirms it. */
export function hasBegun(state: PlacementState, terms: Terms | null, today: string): boolean {
  return state === "confirmed" && terms !== null && terms.startsOn <= today;
}

/** Whether the pupil is expected today. A reference can be sent before the last day is out. */
export function isUnderWay(state: PlacementState, terms: Terms | null, today: string): boolean {
  return (state === "confirmed" || state === "completed") && terms !== null && isOn(terms, today);
}

/** A parent or teacher who has agreed stays for the whole of it. */
export function canNameAdults(state: PlacementState, terms: Terms | null, today: string): boolean {
  return (state === "applied" || isLive(state)) && !hasBegun(state, terms, today);
}

/** Until it is accepted, it is between pupil and company. Once it is over, only the host or the school can say that it never happened. */
export function canCancel(
  placement: Pick<Progress, "state" | "terms"> & { viewpoint: Viewpoint; isStaff: boolean },
  today: string,
): boolean {
  const { viewpoint: who, state, terms, isStaff } = placement;
  if (!isLive(state) || who === "copied" || who === "admin") return false;
  if (state === "confirmed" && terms && terms.endsOn < today) return who === "employer" || isStaff;
  return state !== "offered" || who === "pupil" || who === "employer";
}

/** Calling it off may have ended its application too. */
export function canOfferAgain(
  state: PlacementState,
  application: { status: ApplicationStatus } | null,
): boolean {
  return state === "cancelled" && ["offered", "hired"].includes(application?.status ?? "");
}

export interface Progress {
  state: PlacementState;
  terms: Terms | null;
  foundByFamily: boolean;
  /** It is in a school's record, so that school approves it last. */
  hasSchool: boolean;
  /** Everybody whose agreement it needs, and who has given it. */
  needed: AgreeingParty[];
  agreed: AgreeingParty[];
  /** Those of them with no address, or with one that cannot be used. */
  unnamed: AgreeingParty[];
  /** Who has to say that a school-age pupil's consent is really from their parent or carer. */
  vouching: { by: VouchingParty; isDone: boolean } | null;
  /** New terms for one that has begun, and who has agreed to them so far. */
  proposal: { terms: Terms; agreed: AgreeingParty[] } | null;
  /** Who writes down what the pupil learned, if a school wants that. */
  reflecting: { by: "pupil" | "teacher"; isDone: boolean } | null;
}

export type Adult = "parent" | "teacher";

export interface Agreement {
  id: string;
  party: AgreeingParty;
  accountId: string | null;
  name: string;
  terms: Terms;
  /** It is to the proposed terms. */
  proposed: boolean;
  onPaper: boolean;
  vouchedBy: VouchingParty | null;
  lapsed: boolean;
  createdAt: Date;
}

export function nameOnAgreement(agreement: {
  name: string | null;
  account: { firstName: string; lastName: string } | null;
}): string {
  const { name, account } = agreement;
  return name ?? (account ? fullName(account) : "A former member of staff");
}

/** Everybody whom a placement concerns. */
export interface People {
  pupil: {
    /** One with no account is sent nothing. */
    account: { id: string; email: string } | null;
    /** As the host is told them, which is how every adult is. */
    firstName: string;
    fullName: string;
    ageBand: AgeBand;
    ownSchool: OwnSchool | null;
  };
  /** The pupil's row, if it is in a school's record. */
  roll: {
    id: string;
    schoolId: string;
    school: string;
    year: string | null;
    email: string | null;
    parentEmail: string | null;
  } | null;
  host: {
    companyId: string | null;
    /** Who answers for one that is not a member. */
    contact: { name: string; email: string } | null;
    name: string;
    phone: string | null;
    /** Its own, and its team's. */
    emails: (string | null)[];
    /** The accounts that answer for it. */
    team: string[];
    /** It can no longer open the placement, because it is suspended or the pupil has blocked it. */
    isShutOut: boolean;
  };
  /** Their addresses. One who is copied in on the application's messages need not be either of the others. */
  adults: Record<Adult | "copied", string | null>;
  /** Addresses that are or have been a teacher's here, and so cannot consent. */
  teachers: (string | null)[];
}

export const adultNames = { parent: "parent or carer", teacher: "teacher" };

export function isAgreed({
  terms,
  needed,
  agreed,
}: Pick<Progress, "terms" | "needed" | "agreed">): boolean {
  return terms !== null && isInsured(terms) && needed.every((party) => agreed.includes(party));
}

/** A pupil can turn out to be younger, and a parent can join the company or delete their account. */
export function hasLapsed(progress: Progress, today: string): boolean {
  const { state, terms } = progress;
  return state === "confirmed" && terms !== null && terms.endsOn >= today && !isAgreed(progress);
}

/** Whether there are terms, or changes to them, that a parent has yet to consent to. */
export function awaitsConsent({ state, terms, needed, agreed, proposal }: Progress): boolean {
  if (!needed.includes("parent") || !terms || !isInsured(terms)) return false;
  return proposal
    ? !proposal.agreed.includes("parent")
    : state === "arranging" && !agreed.includes("parent");
}

/** It is over, and its host has not said how it went, so the school can. */
export function lacksReference(
  { state, terms, reference }: Pick<Progress, "state" | "terms"> & { reference: object | null },
  today: string,
): boolean {
  if (reference || !terms) return false;
  return state === "completed" || (state === "confirmed" && terms.endsOn < today);
}

/** From its last day, whether or not the host has written a reference. */
export function canReflect({ state, terms, hasSchool }: Progress, today: string): boolean {
  const hasEnded = state === "confirmed" && terms !== null && terms.endsOn <= today;
  return hasSchool && (hasEnded || state === "completed");
}

/** How often and how many times the site reminds somebody by itself, and when a placement is stuck. */
export const chasing = { everyDays: 4, times: 3, stuckDays: 14, soonDays: 7 };

/** How long the link in an email to a host can sign them in. */
export const hostLinkDays = 14;
