import { fullName, type Actor } from "~/features/accounts/account";
import { classFields, toOwnClass, type OwnClass } from "~/features/classes/join-class.server";
import { findApprovedTeachers } from "~/features/classes/teachers.server";
import { AgreeingParty } from "~/generated/prisma/enums";
import { dateToDay, londonDay } from "~/lib/dates";
import { found, NotFound, UserError } from "~/lib/errors";
import { db, lockRow, Prisma } from "~/platform/db.server";
import { forWorkExperience, followedByAdult, sentBy, sentToCompany } from "../access.server";
import { openStatuses } from "../application";
import { nameForCompany, withYoungerBand } from "../company-view";
import { addressesOfCompany, findSuspended, objection } from "../guardians/check-guardian.server";
import { isAmong } from "../guardians/guardian";
import { partiesFields } from "../tell.server";
import {
  isAgreed,
  stages,
  stepsOf,
  type Names,
  type Progress,
  type Stage,
  type Step,
  type Viewpoint,
} from "./placement";
import type { Dates, Terms } from "./terms";

const placementFields = {
  ...partiesFields,
  ageBand: true,
  teacherEmail: true,
  jobId: true,
  job: { select: { ...partiesFields.job.select, startsOn: true, endsOn: true, days: true } },
  applicant: {
    select: {
      ...partiesFields.applicant.select,
      ageBand: true,
      blocks: { select: { companyId: true } },
      inClass: { select: { class: { select: classFields } } },
    },
  },
  company: {
    select: { ...partiesFields.company.select, ...addressesOfCompany.select, phone: true },
  },
  placement: {
    include: {
      agreements: {
        orderBy: { createdAt: "asc" },
        select: {
          id: true,
          party: true,
          accountId: true,
          email: true,
          name: true,
          terms: true,
          proposed: true,
          vouchedBy: true,
          lapsed: true,
          createdAt: true,
          account: { select: { firstName: true, lastName: true } },
        },
      },
    },
  },
} satisfies Prisma.ApplicationSelect;

type Stored = Prisma.ApplicationGetPayload<{ select: typeof placementFields }>;
type Row = Stored & { suspended: string[]; hasApprovedTeacher: boolean };
export type Agreement = NonNullable<Stored["placement"]>["agreements"][number];

/** An application for work experience, with how far it has got. Never send one to a browser. */
export type Placement = Row &
  Progress & {
    addresses: Record<"parent" | "teacher", string | null>;
    steps: Step[];
    /** From its terms or, until it has some, its advert. */
    dates: Dates | null;
    /** The parent's consent that counts. */
    consent: Agreement | null;
    ownClass: OwnClass | null;
    /** As the company is told them, which is how every adult is. */
    names: Names & { fullName: string };
  };

/** Ages, addresses and teams all change, so this is asked afresh each time. */
export function objectionToAdult(
  row: Row,
  party: "parent" | "teacher",
  email: string,
  teacherEmail = row.teacherEmail,
): string | undefined {
  const teachers = [
    teacherEmail,
    row.applicant.inClass?.class.teacher.email ?? null,
    ...(row.placement?.agreements ?? []).map((each) =>
      each.party === "teacher" ? each.email : null,
    ),
  ];
  if (party === "parent" && isAmong(email, teachers)) {
    return "That is your teacher's address. Consent has to come from a parent or carer.";
  }
  return objection(email, row.applicant.email, row.company, row.suspended);
}

function stageOf({ status, placement }: Row, hasLapsed: boolean): Stage {
  if (placement?.state === "confirmed" && hasLapsed) return "arranging";
  if (placement && placement.state !== "offered") return placement.state;
  if (status === "offered" || status === "hired") return "offered";
  return openStatuses.includes(status) ? "applied" : "ended";
}

export function nameOnAgreement({ name, account }: Agreement): string {
  return name ?? fullName(account);
}

function advertisedDates({ job }: Row): Dates | null {
  if (!job?.startsOn || !job.endsOn) return null;
  return { startsOn: dateToDay(job.startsOn), endsOn: dateToDay(job.endsOn), days: job.days };
}

/** It is asked for on the way to being confirmed, and never undoes a confirmation. */
function vouchingOf(
  row: Row,
  stage: Stage,
  consent: Agreement | null,
  hasTeacher: boolean,
): Progress["vouching"] {
  if (consent?.vouchedBy) return { by: consent.vouchedBy, isDone: true };
  if (row.ageBand !== "school" || stage === "confirmed" || stage === "completed") return null;
  return { by: hasTeacher && row.hasApprovedTeacher ? "teacher" : "employer", isDone: false };
}

function toPlacement(stored: Row, now: Date): Placement {
  const row = withYoungerBand(stored);
  const { placement, teacherEmail, ageBand } = row;
  const today = londonDay(now);
  const terms = (placement?.terms ?? null) as Terms | null;
  const addresses = { parent: placement?.parentEmail ?? null, teacher: teacherEmail };
  const adults = (["parent", "teacher"] as const).filter(
    (party) => addresses[party] || (party === "parent" && ageBand === "school"),
  );
  const unnamed: AgreeingParty[] = adults.filter((party) => {
    const email = addresses[party];
    return !email || objectionToAdult(row, party, email);
  });
  // An adult who could not be named today cannot be warned either, so their word is not enough.
  const counted = (placement?.agreements ?? []).filter(
    ({ party, lapsed }) => !lapsed && !unnamed.includes(party),
  );
  const standing = counted.filter(({ proposed }) => !proposed);
  const agreed = standing.map(({ party }) => party);
  const agreement = { terms, needed: ["pupil" as const, ...adults], agreed, unnamed };
  // A pupil can turn out to be younger, and a parent can delete their account.
  const hasLapsed = terms !== null && terms.endsOn >= today && !isAgreed(agreement);
  const stage = stageOf(row, hasLapsed);
  const consent = standing.findLast(({ party }) => party === "parent") ?? null;
  const proposed = (placement?.proposedTerms ?? null) as Terms | null;
  const progress = {
    ...agreement,
    stage,
    vouching: vouchingOf(row, stage, consent, !unnamed.includes("teacher")),
    proposal:
      proposed && stage === "confirmed" && proposed.endsOn >= today
        ? {
            terms: proposed,
            agreed: counted.filter((each) => each.proposed).map(({ party }) => party),
          }
        : null,
  };
  const person = ageBand === "school" ? nameForCompany(row.applicant) : row.applicant;
  const names = {
    firstName: person.firstName,
    fullName: fullName(person),
    companyName: row.company.name,
  };
  return {
    ...row,
    ...progress,
    addresses,
    names,
    consent,
    steps: stepsOf(progress, today),
    dates: terms ?? advertisedDates(row),
    ownClass: toOwnClass(row.applicant.inClass?.class ?? null),
  };
}

export async function findPlacements(
  query: Pick<Prisma.ApplicationFindManyArgs, "where" | "orderBy" | "skip" | "take">,
  now: Date,
): Promise<Placement[]> {
  const rows = await db().application.findMany({ ...query, select: placementFields });
  const suspended = await findSuspended(
    rows.flatMap(({ teacherEmail, placement }) => [teacherEmail, placement?.parentEmail]),
  );
  const approved = await findApprovedTeachers(
    rows.flatMap(({ teacherEmail }) => teacherEmail ?? []),
  );
  return rows.map((row) => {
    const hasApprovedTeacher = approved.includes(row.teacherEmail?.toLowerCase() ?? "");
    return toPlacement({ ...row, suspended, hasApprovedTeacher }, now);
  });
}

/** For code that has already checked who is asking. */
export async function loadPlacement(id: string, now: Date): Promise<Placement> {
  return found((await findPlacements({ where: { id } }, now))[0] ?? null);
}

export function viewpointOf(
  actor: Actor,
  { applicant, company, addresses, guardianEmail }: Placement,
): Viewpoint {
  const is = (address: string | null): boolean =>
    address?.toLowerCase() === actor.email.toLowerCase();
  if (applicant.id === actor.id) return "pupil";
  if (actor.membership?.companyId === company.id) return "employer";
  if (is(addresses.teacher)) return "teacher";
  if (is(addresses.parent)) return "parent";
  return is(guardianEmail) ? "copied" : "admin";
}

/** Being named does not show somebody what has been hidden from their own company. */
export function followedBy({ email, membership }: Actor): Prisma.ApplicationWhereInput {
  return {
    ...followedByAdult(email),
    ...(membership && { companyId: { not: membership.companyId } }),
  };
}

export type OwnPlacement = Placement & { viewpoint: Viewpoint };

export async function findPlacement(
  actor: Actor,
  id: string,
  now: Date,
): Promise<OwnPlacement | null> {
  const { membership } = actor;
  const reach = [
    sentBy(actor),
    followedBy(actor),
    membership ? sentToCompany(membership.companyId) : { id: "" },
  ];
  if (actor.isAdmin) reach.push({ companyId: { not: membership?.companyId ?? "" } });
  const [placement] = await findPlacements(
    { where: { id, AND: [forWorkExperience, { OR: reach }] } },
    now,
  );
  return placement ? { ...placement, viewpoint: viewpointOf(actor, placement) } : null;
}

/** Reads a placement for one of these people to change. Other changes to it then wait. */
export async function lockPlacement(
  actor: Actor,
  id: string,
  who: readonly Viewpoint[],
  now: Date,
): Promise<OwnPlacement> {
  await lockRow("applications", id);
  const placement = found(await findPlacement(actor, id, now));
  if (!who.includes(placement.viewpoint)) throw new NotFound();
  if (placement.stage === "offered") {
    await db().placement.createMany({
      data: { applicationId: id, jobId: placement.jobId },
      skipDuplicates: true,
    });
  }
  return placement;
}

export function refuseUnless(isPossible: boolean, { stage }: Placement): asserts isPossible {
  if (isPossible) return;
  throw new UserError(
    `You cannot do that now. This has changed since you opened the page, and is now “${stages[stage].label}”.`,
    { status: 409 },
  );
}
