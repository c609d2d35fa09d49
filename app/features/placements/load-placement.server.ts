import { findSuspended } from "~/features/applications/guardians/check-guardian.server";
import { isAmong } from "~/features/applications/guardians/guardian";
import type { Parties } from "~/features/applications/tell.server";
import { findSchoolsOf, tieOf } from "~/features/schools/own-school.server";
import { findApprovedTeachers } from "~/features/schools/staff/list-staff.server";
import { dateToDay, londonDay } from "~/lib/dates";
import { invariant } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import { objectionToAdult, peopleFields, peopleOf, type Known } from "./people.server";
import { nameOnAgreement, type Agreement, type People, type Progress } from "./placement";
import { consentAmong, progressOf } from "./progress";
import { stepsOf, type Step } from "./steps";
import { termsSchema } from "./stored-terms";
import type { Dates } from "./terms";

const include = {
  ...peopleFields,
  job: {
    select: {
      id: true,
      title: true,
      startsOn: true,
      endsOn: true,
      days: true,
      hoursFrom: true,
      hoursTo: true,
    },
  },
} satisfies Prisma.PlacementInclude;

type Row = Prisma.PlacementGetPayload<{ include: typeof include }>;

/** It holds everybody's address, so never send one to a browser. */
export interface Placement extends People, Progress {
  id: string;
  application: Parties | null;
  advert: Row["job"];
  /** From its terms or, until it has some, its advert or what the family asked for. */
  dates: Dates | null;
  revision: number;
  steps: Step[];
  agreements: Agreement[];
  /** The parent's consent that counts. */
  consent: Agreement | null;
  /** It had begun when it stopped being confirmed, so the pupil may still be there. */
  interrupted: boolean;
  cancelReason: string | null;
  remindedAt: Date | null;
  waiting: Pick<Row, "waitingFor" | "waitingSince" | "askedAt" | "chases">;
  hostLink: number;
  absences: string[];
  /** As the host said or, until it does, the school. */
  daysAttended: number | null;
  reference: { daysAttended: number; text: string } | null;
  reflection: string | null;
  hostsAgain: boolean | null;
}

function plannedDates(row: Row): Dates | null {
  const { startsOn, endsOn } = row.job ?? row;
  if (!startsOn || !endsOn) return null;
  return { startsOn: dateToDay(startsOn), endsOn: dateToDay(endsOn), days: row.job?.days ?? [] };
}

function toPlacement(row: Row, known: Known): Placement {
  const { id, state, application, daysAttended, reference, reflection, hostsAgain } = row;
  const { revision, interrupted, cancelReason, remindedAt, absences, hostLink } = row;
  const { waitingFor, waitingSince, askedAt, chases } = row;
  const terms = termsSchema.nullable().parse(row.terms);
  const people = peopleOf(row, terms, known);
  const { adults, pupil, roll } = people;
  const agreements = row.agreements.map(({ account, ...agreement }) => ({
    ...agreement,
    name: nameOnAgreement({ ...agreement, account }),
    terms: termsSchema.parse(agreement.terms),
  }));
  const standing = agreements.filter(({ lapsed }) => !lapsed);
  const named = (["parent", "teacher"] as const).filter((party) => row[`${party}Email`]);
  const unusable = named.filter((party) =>
    objectionToAdult(people, party, adults[party] ?? "", known.suspended),
  );
  const progress = progressOf(
    {
      state,
      terms,
      proposedTerms: termsSchema.nullable().parse(row.proposedTerms),
      foundByFamily: row.foundByFamily,
      hasSchool: roll !== null,
      isSchoolAge: pupil.ageBand === "school",
      hasAccount: pupil.account !== null,
      hasReflection: reflection !== null,
      named,
      unusable,
      isParentOnRoll: adults.parent !== null && isAmong(adults.parent, [roll?.parentEmail ?? null]),
      hasCheckedTeacher:
        !unusable.includes("teacher") && isAmong(adults.teacher ?? "", known.checked),
      agreements: standing,
    },
    known.today,
  );
  return {
    ...people,
    ...progress,
    id,
    application,
    revision,
    agreements,
    consent: consentAmong(standing, progress.unnamed),
    interrupted,
    cancelReason,
    remindedAt,
    waiting: { waitingFor, waitingSince, askedAt, chases },
    hostLink,
    absences,
    advert: row.job,
    dates: terms ?? plannedDates(row),
    // A school can complete it without a reference, which must not then be ticked as written.
    steps: stepsOf(progress, known.today).filter(
      (step) => step.key !== "reference" || step.state !== "done" || reference !== null,
    ),
    daysAttended,
    reference: reference && daysAttended ? { daysAttended, text: reference } : null,
    reflection,
    hostsAgain,
  };
}

export type PlacementQuery = Pick<
  Prisma.PlacementFindManyArgs,
  "where" | "orderBy" | "skip" | "take"
>;

export async function loadPlacements(query: PlacementQuery, now: Date): Promise<Placement[]> {
  const rows = await db().placement.findMany({ ...query, include });
  const suspended = await findSuspended(
    rows.flatMap((row) => [row.teacherEmail, row.parentEmail, row.hostEmail]),
  );
  const teachers = await findApprovedTeachers(rows.flatMap((row) => row.teacherEmail ?? []));
  const schools = await findSchoolsOf(
    rows.map(({ roll, pupil }) => roll ?? (pupil && tieOf(pupil))),
  );
  const today = londonDay(now);
  return rows.map((row, at) => {
    // Only the pupil's own school can answer for somebody who is on its roll.
    const checked = teachers
      .filter(({ schoolId }) => !row.roll || row.roll.schoolId === schoolId)
      .map(({ email }) => email);
    return toPlacement(row, { ownSchool: schools[at] ?? null, suspended, checked, today });
  });
}

export async function loadPlacement(id: string, now: Date): Promise<Placement> {
  return invariant((await loadPlacements({ where: { id } }, now))[0], "a placement");
}

/** Accepted, and neither completed nor cancelled. */
export const unfinished: Prisma.PlacementWhereInput = { state: { in: ["arranging", "confirmed"] } };

/** Their own, and those that their school added for them. */
export function ofPupil(accountId: string): Prisma.PlacementWhereInput {
  return { OR: [{ pupilId: accountId }, { pupilId: null, roll: { accountId } }] };
}

/** In a fixed order, so that two changes to many cannot deadlock. */
export async function findIds(where: Prisma.PlacementWhereInput): Promise<string[]> {
  const rows = await db().placement.findMany({
    where,
    orderBy: { id: "asc" },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}
