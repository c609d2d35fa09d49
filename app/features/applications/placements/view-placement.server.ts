import { fullName, type Actor, type AgeBand } from "~/features/accounts/account";
import { findOwnClass, type OwnClass } from "~/features/classes/join-class.server";
import { placementDates } from "~/features/jobs/advert";
import { AgreeingParty } from "~/generated/prisma/enums";
import { dateToDay, londonDay } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { obstacleToAnswering } from "./agree.server";
import { findPlacement, type OwnPlacement, type Placement } from "./load-placement.server";
import type { Stage, Step, Viewpoint } from "./placement";
import { canOfferAgain } from "./placement";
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
}

export function summarise(placement: OwnPlacement): PlacementSummary {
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
  };
}

export interface PlacementView extends PlacementSummary {
  today: string; /** Its advert plans the bus. */
  jobId: string | null;
  canOfferAgain: boolean;
  revision: number;
  /** Why this reader cannot take their step. */
  obstacle: string | null;
  /** The company is not told who the adults are. */
  agreements: {
    id: string;
    party: AgreeingParty;
    name: string | null;
    createdAt: Date;
    lapsed: boolean;
    terms: Terms;
  }[];
  /** For the pupil who typed them, and admins. */
  addresses: Placement["addresses"] | null;
  care: { emergencyName: string; emergencyPhone: string; needs: string | null } | null;
  schoolWeek: string | null;
  absences: string[];
  reference: { daysAttended: number; text: string } | null;
}

/** The school's week, while the teacher who is named runs the pupil's class. */
export async function findSchoolWeek({
  applicant,
  teacherEmail,
}: Placement): Promise<OwnClass | null> {
  const joined = teacherEmail ? await findOwnClass(applicant.id) : null;
  return joined?.teacherEmail === teacherEmail ? joined : null;
}

/** The only reader of care notes: for the parent who wrote one, and the company while it is confirmed. */
async function findCare(
  actor: Actor,
  { id, viewpoint, stage }: OwnPlacement,
): Promise<PlacementView["care"]> {
  if (viewpoint !== "parent" && !(viewpoint === "employer" && stage === "confirmed")) return null;
  return db().careNote.findFirst({
    where: { applicationId: id, ...(viewpoint === "parent" && { authorId: actor.id }) },
    select: { emergencyName: true, emergencyPhone: true, needs: true },
  });
}

export async function viewPlacement(
  actor: Actor,
  id: string,
  now: Date,
): Promise<PlacementView | null> {
  const own = await findPlacement(actor, id, now);
  if (!own) return null;
  const { viewpoint, placement, names } = own;
  const [care, week] = await Promise.all([findCare(actor, own), findSchoolWeek(own)]);
  return {
    ...summarise(own),
    today: londonDay(now),
    jobId: own.jobId,
    canOfferAgain: viewpoint === "employer" && canOfferAgain(own),
    revision: placement?.revision ?? 0,
    obstacle: obstacleToAnswering(actor, own),
    agreements: (placement?.agreements ?? []).map(
      ({ id, party, createdAt, lapsed, account, terms }) => ({
        ...{ id, party, createdAt, lapsed },
        terms: terms as Terms,
        name:
          party === "pupil" ? names.fullName : viewpoint === "employer" ? null : fullName(account),
      }),
    ),
    addresses: viewpoint === "pupil" || viewpoint === "admin" ? own.addresses : null,
    care,
    schoolWeek:
      week &&
      placementDates({ startsOn: dateToDay(week.startsOn), endsOn: dateToDay(week.endsOn) }),
    absences: placement?.absences ?? [],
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
  return placement && summarise(placement);
}
