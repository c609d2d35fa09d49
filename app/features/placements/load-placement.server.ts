import { fullName } from "~/features/accounts/account";
import { nameForCompany, withYoungerBand } from "~/features/applications/company-view";
import {
  addressesOf,
  addressesOfCompany,
  findSuspended,
  objection,
} from "~/features/applications/guardians/check-guardian.server";
import { isAmong } from "~/features/applications/guardians/guardian";
import { partiesFields, type Parties } from "~/features/applications/tell.server";
import {
  findSchoolsOf,
  tieFields,
  tieOf,
  type OwnSchool,
} from "~/features/schools/own-school.server";
import { findApprovedTeachers } from "~/features/schools/staff/list-staff.server";
import type { AgreeingParty, PlacementState } from "~/generated/prisma/enums";
import { dateToDay, londonDay } from "~/lib/dates";
import { invariant } from "~/lib/errors";
import { db, type Prisma } from "~/platform/db.server";
import type { Adult, Agreement, People, Progress } from "./placement";
import { stepsOf, type Step } from "./steps";
import { termsSchema } from "./stored-terms";
import type { Dates } from "./terms";

const name = { firstName: true, lastName: true } as const;

const include = {
  application: { select: { ...partiesFields, ageBand: true } },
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
  pupil: {
    select: {
      ...name,
      email: true,
      ageBand: true,
      blocks: { select: { companyId: true } },
      ...tieFields,
    },
  },
  company: { select: { ...addressesOfCompany.select, phone: true, suspendedAt: true } },
  agreements: { orderBy: { createdAt: "asc" }, include: { account: { select: name } } },
} satisfies Prisma.PlacementInclude;

type Row = Prisma.PlacementGetPayload<{ include: typeof include }>;

/** It holds everybody's address, so never send one to a browser. */
export interface Placement extends People, Progress {
  id: string;
  application: Parties | null;
  advert: Row["job"];
  /** From its terms or, until it has some, its advert. */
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
  absences: string[];
  reference: { daysAttended: number; text: string } | null;
}

/** Ages, addresses and teams all change, so this is asked afresh each time. */
export function objectionToAdult(
  { pupil, host, adults, teachers }: People,
  party: Adult,
  email: string,
  suspended: string[],
): string | undefined {
  if (party === "parent" && isAmong(email, [adults.teacher, ...teachers]))
    return "That is your teacher's address. Consent has to come from a parent or carer.";
  return objection(email, pupil.account?.email ?? null, host, suspended);
}

function peopleOf(row: Row, ownSchool: OwnSchool | null): People {
  const { application, pupil, company, companyId } = row;
  // With no application to say otherwise, they have every safeguard.
  const { ageBand } = withYoungerBand({
    ageBand: application?.ageBand ?? "school",
    applicant: pupil,
  });
  const shown = ageBand === "school" ? nameForCompany(pupil) : pupil;
  const hasBlocked = pupil.blocks.some((block) => block.companyId === companyId);
  return {
    pupil: {
      account: { id: row.pupilId, email: pupil.email },
      firstName: shown.firstName,
      fullName: fullName(shown),
      ageBand,
      ownSchool,
    },
    host: {
      ...addressesOf(company),
      companyId,
      phone: company.phone,
      team: company.members.map(({ account }) => account.id),
      isShutOut: hasBlocked || company.suspendedAt !== null,
    },
    adults: {
      parent: row.parentEmail,
      teacher: row.teacherEmail,
      copied: application?.guardianEmail ?? null,
    },
    teachers: [
      ownSchool?.teacherEmail ?? null,
      ...row.agreements.flatMap(({ party, email }) => (party === "teacher" ? email : [])),
    ],
  };
}

function advertisedDates({ job }: Row): Dates | null {
  if (!job?.startsOn || !job.endsOn) return null;
  return { startsOn: dateToDay(job.startsOn), endsOn: dateToDay(job.endsOn), days: job.days };
}

/** It is asked for on the way to being confirmed, and never undoes a confirmation. */
function vouchingOf(
  state: PlacementState,
  { pupil }: People,
  consent: Agreement | null,
  hasApprovedTeacher: boolean,
): Progress["vouching"] {
  if (consent?.vouchedBy) return { by: consent.vouchedBy, isDone: true };
  if (pupil.ageBand !== "school" || state === "confirmed" || state === "completed") return null;
  return { by: hasApprovedTeacher ? "teacher" : "employer", isDone: false };
}

function toPlacement(
  row: Row,
  people: People,
  suspended: string[],
  approved: string[],
  today: string,
): Placement {
  const { id, state, application, daysAttended, reference } = row;
  const { revision, interrupted, cancelReason, remindedAt, absences } = row;
  const { adults, pupil } = people;
  const terms = termsSchema.nullable().parse(row.terms);
  const proposed = termsSchema.nullable().parse(row.proposedTerms);
  const agreements = row.agreements.map(({ account, ...agreement }) => ({
    ...agreement,
    name: agreement.name ?? fullName(account),
    terms: termsSchema.parse(agreement.terms),
  }));

  const asked = (["parent", "teacher"] as const).filter(
    (party) => adults[party] || (party === "parent" && pupil.ageBand === "school"),
  );
  const unnamed: AgreeingParty[] = asked.filter((party) => {
    const email = adults[party];
    return !email || objectionToAdult(people, party, email, suspended);
  });
  // An adult who could not be named today cannot be warned either, so their word is not enough.
  const counted = agreements.filter(({ party, lapsed }) => !lapsed && !unnamed.includes(party));
  const agreedTo = (isProposal: boolean): AgreeingParty[] =>
    counted.filter((each) => each.proposed === isProposal).map(({ party }) => party);
  const consent = counted.findLast((each) => each.party === "parent" && !each.proposed) ?? null;
  const hasApprovedTeacher =
    !unnamed.includes("teacher") && approved.includes(adults.teacher?.toLowerCase() ?? "");
  const progress: Progress = {
    state,
    terms,
    needed: ["pupil", ...asked],
    agreed: agreedTo(false),
    unnamed,
    vouching: vouchingOf(state, people, consent, hasApprovedTeacher),
    proposal:
      proposed && proposed.endsOn >= today ? { terms: proposed, agreed: agreedTo(true) } : null,
  };
  return {
    ...people,
    ...progress,
    id,
    application,
    revision,
    agreements,
    consent,
    interrupted,
    cancelReason,
    remindedAt,
    absences,
    advert: row.job,
    dates: terms ?? advertisedDates(row),
    steps: stepsOf(progress, today),
    reference: reference && daysAttended ? { daysAttended, text: reference } : null,
  };
}

export type PlacementQuery = Pick<
  Prisma.PlacementFindManyArgs,
  "where" | "orderBy" | "skip" | "take"
>;

export async function loadPlacements(query: PlacementQuery, now: Date): Promise<Placement[]> {
  const rows = await db().placement.findMany({ ...query, include });
  const teachers = rows.flatMap(({ teacherEmail }) => teacherEmail ?? []);
  const suspended = await findSuspended([...teachers, ...rows.map((row) => row.parentEmail)]);
  const approved = await findApprovedTeachers(teachers);
  const schools = await findSchoolsOf(rows.map(({ pupil }) => tieOf(pupil)));
  return rows.map((row, at) =>
    toPlacement(row, peopleOf(row, schools[at] ?? null), suspended, approved, londonDay(now)),
  );
}

export async function loadPlacement(id: string, now: Date): Promise<Placement> {
  return invariant((await loadPlacements({ where: { id } }, now))[0], "a placement");
}

/** Accepted, and neither completed nor cancelled. */
export const unfinished: Prisma.PlacementWhereInput = { state: { in: ["arranging", "confirmed"] } };

/** In a fixed order, so that two changes to many cannot deadlock. */
export async function findIds(where: Prisma.PlacementWhereInput): Promise<string[]> {
  const rows = await db().placement.findMany({
    where,
    orderBy: { id: "asc" },
    select: { id: true },
  });
  return rows.map(({ id }) => id);
}
