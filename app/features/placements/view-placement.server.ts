import type { Actor, AgeBand } from "~/features/accounts/account";
import { describeWeek } from "~/features/schools/groups/group-week";
import type { PlacementState } from "~/generated/prisma/enums";
import { londonDay } from "~/lib/dates";
import { hideContacts } from "~/lib/text/hide-contacts";
import { db } from "~/platform/db.server";
import { obstacleToAnswering } from "./arranging/agree.server";
import { suggestParent } from "./arranging/name-adults.server";
import { findPlacement, type OwnPlacement } from "./find-placement.server";
import type { Placement } from "./load-placement.server";
import {
  awaitsConsent,
  canOfferAgain,
  canReflect,
  type Adult,
  type Agreement,
  type Viewpoint,
} from "./placement";
import { describePupil, namesOf, type Names, type Step } from "./steps";
import type { Terms } from "./stored-terms";
import {
  askParentToCall,
  datesWarning,
  isKeptFromHost,
  schoolWeek,
  whoConsented,
} from "./telling/for-each-reader";
import type { Dates } from "./terms";

/** What a checklist and a list show. It holds no address, and so suits any reader. */
export interface PlacementSummary {
  id: string;
  title: string;
  names: Names & { fullName: string };
  ageBand: AgeBand;
  state: PlacementState;
  steps: Step[];
  viewpoint: Viewpoint;
  terms: Terms | null;
  foundByFamily: boolean;
  dates: Dates | null;
  companyPhone: string | null;
  absences: string[];
  /** Its dates are not those of the pupil's group. */
  datesWarning: string | null;
}

export function summarise(placement: OwnPlacement, now: Date): PlacementSummary {
  const { id, state, steps, viewpoint, terms, absences, pupil, host, advert } = placement;
  return {
    id,
    state,
    steps,
    viewpoint,
    terms,
    absences,
    names: namesOf(placement),
    foundByFamily: placement.foundByFamily,
    dates: placement.dates,
    ageBand: pupil.ageBand,
    title:
      advert?.title ??
      (placement.foundByFamily && viewpoint === "employer"
        ? describePupil(placement)
        : "Work experience"),
    companyPhone: host.phone,
    datesWarning: datesWarning(placement, viewpoint, now),
  };
}

export interface PlacementView extends PlacementSummary {
  today: string;
  hasApplication: boolean;
  hasSchool: boolean;
  isStaff: boolean;
  canRecordPaper: boolean;
  /** Somebody has yet to say that the consent is really a parent's. */
  needsVouching: boolean;
  /** Its advert plans the bus. */
  jobId: string | null;
  canOfferAgain: boolean;
  cancelReason: string | null;
  revision: number;
  proposedTerms: Terms | null;
  /** Who gave the consent that counts, as this reader may know them. */
  consent: { id: string; by: string } | null;
  askParentToCall: string | null;
  suggestedParent: string | null;
  needsName: boolean;
  /** Why this reader cannot take their step. */
  obstacle: string | null;
  /** The company is told the name on a consent, and nothing else about the adults. */
  agreements: (Pick<Agreement, "id" | "party" | "createdAt" | "lapsed" | "proposed" | "terms"> & {
    name: string | null;
  })[];
  /** For those who can mend them, and admins. */
  addresses: Record<Adult | "host", string | null> | null;
  care: { emergencyName: string; emergencyPhone: string; needs: string | null } | null;
  schoolWeek: string | null;
  daysAttended: number | null;
  reference: Placement["reference"];
  /** Never for the host, which has no way to hear from the pupil. */
  reflection: string | null;
  canReflect: boolean;
  hostsAgain: boolean | null;
  canHavePage: boolean;
}

/** The company reads the parent's note for as long as the pupil may be with it. */
function isInCompanysCare({ state, terms, interrupted }: Placement, today: string): boolean {
  if (state === "confirmed") return true;
  if (!terms || today < terms.startsOn || terms.endsOn < today) return false;
  return state === "completed" || interrupted;
}

/** The only reader of care notes: for the parent who wrote one, and the company. */
async function findCare(
  actor: Actor,
  own: OwnPlacement,
  today: string,
): Promise<PlacementView["care"]> {
  const { id, viewpoint } = own;
  if (viewpoint !== "parent" && !(viewpoint === "employer" && isInCompanysCare(own, today)))
    return null;
  return db().careNote.findFirst({
    where: { placementId: id, ...(viewpoint === "parent" && { authorId: actor.id }) },
    select: { emergencyName: true, emergencyPhone: true, needs: true },
  });
}

function nameFor({ viewpoint, pupil }: OwnPlacement, agreement: Agreement): string | null {
  if (agreement.party === "pupil") return pupil.fullName;
  if (viewpoint !== "employer")
    return agreement.onPaper ? `${agreement.name}, on paper` : agreement.name;
  return agreement.party === "parent" ? hideContacts(agreement.name) : null;
}

export async function viewPlacement(
  actor: Actor,
  id: string,
  now: Date,
): Promise<PlacementView | null> {
  const own = await findPlacement(actor, id, now);
  if (!own) return null;
  const {
    viewpoint,
    cancelReason,
    revision,
    reference,
    adults: { parent, teacher },
  } = own;
  const today = londonDay(now);
  const isLimited = isKeptFromHost(own, viewpoint);
  const week = isLimited ? null : schoolWeek(own);
  const by = isLimited ? null : whoConsented(own, viewpoint);
  const { isStaff, host } = own;
  const isHost = viewpoint === "employer";
  return {
    ...summarise(own, now),
    today,
    hasApplication: own.application !== null,
    hasSchool: own.hasSchool,
    isStaff,
    canRecordPaper: isStaff && awaitsConsent(own),
    needsVouching: own.vouching?.isDone === false,
    jobId: own.advert?.id ?? null,
    canOfferAgain: viewpoint === "employer" && canOfferAgain(own.state, own.application),
    cancelReason,
    revision,
    proposedTerms: own.proposal?.terms ?? null,
    consent: own.consent && by ? { id: own.consent.id, by } : null,
    askParentToCall: viewpoint === "parent" ? askParentToCall(own) : null,
    suggestedParent:
      viewpoint === "pupil" && own.state === "offered" ? await suggestParent(own) : null,
    needsName: !actor.firstName || !actor.lastName,
    obstacle: obstacleToAnswering(actor, own),
    agreements: (isLimited ? [] : own.agreements).map((agreement) => {
      const { id, party, createdAt, lapsed, proposed, terms } = agreement;
      return { id, party, createdAt, lapsed, proposed, terms, name: nameFor(own, agreement) };
    }),
    addresses:
      viewpoint === "pupil" || viewpoint === "admin" || isStaff
        ? { parent, teacher, host: host.contact && `${host.contact.name} (${host.contact.email})` }
        : null,
    care: await findCare(actor, own, today),
    schoolWeek: week && describeWeek(week),
    daysAttended: own.daysAttended,
    reference,
    reflection: isHost ? null : own.reflection,
    canReflect: (viewpoint === "pupil" || isStaff) && canReflect(own, today),
    hostsAgain: isHost || isStaff || viewpoint === "admin" ? own.hostsAgain : null,
    canHavePage: isHost && !actor.membership,
  };
}

/** For an application's own page. Null unless it is for work experience. */
export async function findPlacementSummary(
  actor: Actor,
  id: string,
  now: Date,
): Promise<PlacementSummary | null> {
  const placement = await findPlacement(actor, id, now);
  return placement && summarise(placement, now);
}
