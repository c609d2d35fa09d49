import type { Actor, AgeBand } from "~/features/accounts/account";
import { describeWeek } from "~/features/classes/class-week";
import { AgreeingParty } from "~/generated/prisma/enums";
import { londonDay } from "~/lib/dates";
import { hideContacts } from "~/lib/text/hide-contacts";
import { db } from "~/platform/db.server";
import { obstacleToAnswering } from "./agree.server";
import {
  findPlacement,
  nameOnAgreement,
  type Agreement,
  type OwnPlacement,
  type Placement,
} from "./load-placement.server";
import { suggestParent } from "./name-adults.server";
import { canOfferAgain, type Stage, type Step, type Viewpoint } from "./placement";
import { askParentToCall, datesWarning, namedClass, whoConsented } from "./tell-everyone.server";
import type { Terms } from "./terms";

/** What a checklist and a list show. It holds no address, and so suits any reader. */
export interface PlacementSummary {
  id: string;
  title: string;
  names: Placement["names"];
  ageBand: AgeBand;
  stage: Stage;
  steps: Step[];
  viewpoint: Viewpoint;
  terms: Terms | null;
  companyPhone: string | null;
  absences: string[];
  /** Its dates are not those of the pupil's class. */
  datesWarning: string | null;
}

export function summarise(placement: OwnPlacement, now: Date): PlacementSummary {
  const { id, names, ageBand, stage, steps, viewpoint, terms, job, company } = placement;
  return {
    id,
    names,
    ageBand,
    stage,
    steps,
    viewpoint,
    terms,
    title: job?.title ?? "Work experience",
    companyPhone: company.phone,
    absences: placement.placement?.absences ?? [],
    datesWarning: datesWarning(placement, viewpoint, now),
  };
}

export interface PlacementView extends PlacementSummary {
  today: string;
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
  agreements: {
    id: string;
    party: AgreeingParty;
    name: string | null;
    createdAt: Date;
    lapsed: boolean;
    proposed: boolean;
    terms: Terms;
  }[];
  /** For the pupil who typed them, and admins. */
  addresses: Placement["addresses"] | null;
  care: { emergencyName: string; emergencyPhone: string; needs: string | null } | null;
  schoolWeek: string | null;
  reference: { daysAttended: number; text: string } | null;
}

/** The company reads the parent's note for as long as the pupil may be with it. */
function isInCompanysCare({ stage, terms, placement }: Placement, today: string): boolean {
  if (stage === "confirmed") return true;
  if (!terms || !placement || today < terms.startsOn || terms.endsOn < today) return false;
  return stage === "completed" || placement.state === "confirmed" || placement.interrupted;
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
    where: { applicationId: id, ...(viewpoint === "parent" && { authorId: actor.id }) },
    select: { emergencyName: true, emergencyPhone: true, needs: true },
  });
}

function nameFor({ viewpoint, names }: OwnPlacement, agreement: Agreement): string | null {
  if (agreement.party === "pupil") return names.fullName;
  if (viewpoint !== "employer") return nameOnAgreement(agreement);
  return agreement.party === "parent" ? hideContacts(nameOnAgreement(agreement)) : null;
}

export async function viewPlacement(
  actor: Actor,
  id: string,
  now: Date,
): Promise<PlacementView | null> {
  const own = await findPlacement(actor, id, now);
  if (!own) return null;
  const { viewpoint, placement } = own;
  const today = londonDay(now);
  const week = namedClass(own);
  const by = whoConsented(own, viewpoint);
  return {
    ...summarise(own, now),
    today,
    jobId: own.jobId,
    canOfferAgain: viewpoint === "employer" && canOfferAgain(own),
    cancelReason: placement?.cancelReason ?? null,
    revision: placement?.revision ?? 0,
    proposedTerms: own.proposal?.terms ?? null,
    consent: own.consent && by ? { id: own.consent.id, by } : null,
    askParentToCall: viewpoint === "parent" ? askParentToCall(own) : null,
    suggestedParent:
      viewpoint === "pupil" && own.stage === "offered" ? await suggestParent(own) : null,
    needsName: !actor.firstName || !actor.lastName,
    obstacle: obstacleToAnswering(actor, own),
    agreements: (placement?.agreements ?? []).map((agreement) => {
      const { id, party, createdAt, lapsed, proposed } = agreement;
      const [terms, name] = [agreement.terms as Terms, nameFor(own, agreement)];
      return { id, party, createdAt, lapsed, proposed, terms, name };
    }),
    addresses: viewpoint === "pupil" || viewpoint === "admin" ? own.addresses : null,
    care: await findCare(actor, own, today),
    schoolWeek: week && describeWeek(week),
    reference:
      placement?.reference && placement.daysAttended
        ? { daysAttended: placement.daysAttended, text: placement.reference }
        : null,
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
