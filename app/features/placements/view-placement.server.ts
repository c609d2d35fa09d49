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
import { canOfferAgain, type Adult, type Agreement, type Viewpoint } from "./placement";
import { namesOf, type Names, type Step } from "./steps";
import type { Terms } from "./stored-terms";
import { askParentToCall, datesWarning, schoolWeek, whoConsented } from "./tell-everyone.server";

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
    ageBand: pupil.ageBand,
    title: advert?.title ?? "Work experience",
    companyPhone: host.phone,
    datesWarning: datesWarning(placement, viewpoint, now),
  };
}

export interface PlacementView extends PlacementSummary {
  today: string;
  hasApplication: boolean;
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
  /** For the pupil who typed them, and admins. */
  addresses: Record<Adult, string | null> | null;
  care: { emergencyName: string; emergencyPhone: string; needs: string | null } | null;
  schoolWeek: string | null;
  reference: Placement["reference"];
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
  if (viewpoint !== "employer") return agreement.name;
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
  const week = schoolWeek(own);
  const by = whoConsented(own, viewpoint);
  return {
    ...summarise(own, now),
    today,
    hasApplication: own.application !== null,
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
    agreements: own.agreements.map((agreement) => {
      const { id, party, createdAt, lapsed, proposed, terms } = agreement;
      return { id, party, createdAt, lapsed, proposed, terms, name: nameFor(own, agreement) };
    }),
    addresses: viewpoint === "pupil" || viewpoint === "admin" ? { parent, teacher } : null,
    care: await findCare(actor, own, today),
    schoolWeek: week && describeWeek(week),
    reference,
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
