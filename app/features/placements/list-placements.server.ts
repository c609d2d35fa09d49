import type { Actor, Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { placementStates } from "~/features/applications/status-label";
import { workingHours } from "~/features/jobs/advert";
import { dayToDate, londonDay } from "~/lib/dates";
import { paged, type Page } from "~/lib/paging";
import { formatPhone } from "~/lib/text/phone";
import { db, Prisma } from "~/platform/db.server";
import { inBatches, type CsvRow } from "~/platform/formats/csv.server";
import { findPlacements, followedBy, hostedBy } from "./find-placement.server";
import { ofPupil, unfinished } from "./load-placement.server";
import { isUnderWay } from "./placement";
import { describeStep, nextSteps } from "./steps";
import { summarise, type PlacementSummary } from "./view-placement.server";

type Where = Prisma.PlacementWhereInput;

const orderBy: Prisma.PlacementOrderByWithRelationInput[] = [
  { pupil: { lastName: "asc" } },
  { roll: { lastName: "asc" } },
  { pupilId: "asc" },
  { application: { appliedAt: "desc" } },
  { id: "asc" },
];
const pageSize = 100;

async function list(
  actor: Actor,
  where: Where,
  range: { skip?: number; take: number },
  now: Date,
): Promise<PlacementSummary[]> {
  const placements = await findPlacements(actor, { where, orderBy, ...range }, now);
  return placements.map((placement) => summarise(placement, now));
}

/** Those on which somebody has given this person's address, and a family's that their company hosts. */
function listedFor(actor: Actor): Where {
  return { OR: [followedBy(actor), { ...hostedBy(actor), foundByFamily: true }] };
}

/** Staff follow their own pupils on the school's board, unless they are the parent. */
function offTheBoard({ school, email }: Actor): Where {
  if (!school) return {};
  return {
    OR: [{ roll: { isNot: { schoolId: school.id, leftAt: null } } }, { parentEmail: email }],
  };
}

export function countOffTheBoard(actor: Actor): Promise<number> {
  return db().placement.count({ where: { AND: [listedFor(actor), offTheBoard(actor)] } });
}

export function listFollowed(
  actor: Actor,
  page: number,
  now: Date,
  only: Where = {},
): Promise<Page<PlacementSummary>> {
  const where = { AND: [listedFor(actor), offTheBoard(actor), only] };
  return paged(page, pageSize, db().placement.count({ where }), (range) =>
    list(actor, where, range, now),
  );
}

/** Those that are confirmed, and not over. */
export function listToVisit(
  actor: Actor,
  page: number,
  now: Date,
): Promise<Page<PlacementSummary>> {
  const endsOn = { gte: dayToDate(londonDay(now)) };
  return listFollowed(actor, page, now, { state: { in: ["confirmed", "completed"] }, endsOn });
}

/** Those that have been accepted, and wait for the company or are going on today. A family's has no other place on the dashboard. */
export async function listNeedingCompany(member: Member, now: Date): Promise<PlacementSummary[]> {
  const accepted = await list(
    member,
    { ...hostedBy(member), ...unfinished },
    { take: pageSize },
    now,
  );
  return accepted.filter(
    ({ steps, state, terms, foundByFamily }) =>
      foundByFamily ||
      isUnderWay(state, terms, londonDay(now)) ||
      nextSteps(steps).some(({ party }) => party === "employer"),
  );
}

/** A pupil's placements that have no application to be listed under. */
export function listOwnWithoutApplication(actor: Actor, now: Date): Promise<PlacementSummary[]> {
  return list(actor, { ...ofPupil(actor.id), applicationId: null }, { take: pageSize }, now);
}

async function* rows(actor: Actor, now: Date): AsyncGenerator<CsvRow> {
  yield [
    "Pupil",
    "Company",
    "Placement",
    "State",
    "Next step",
    "First day",
    "Last day",
    "Hours",
    "Where to meet",
    "Supervisor",
    "Company phone",
    "Insurer",
    "Policy number",
    "Insured until",
    "Did not arrive on",
  ];
  for await (const { names, title, state, steps, terms, companyPhone, absences } of inBatches(
    (range) => list(actor, listedFor(actor), range, now),
  )) {
    const next = nextSteps(steps)
      .map((step) => describeStep(step, names))
      .join("; ");
    yield [
      names.fullName,
      names.companyName,
      title,
      placementStates[state].label,
      next,
      terms?.startsOn,
      terms?.endsOn,
      terms && workingHours(terms),
      terms?.meetingPlace,
      terms?.supervisor,
      companyPhone && formatPhone(companyPhone),
      terms?.insurer,
      terms?.policyNumber,
      terms?.insuredUntil,
      absences.join("; "),
    ];
  }
}

export async function exportFollowed(actor: Actor, now: Date): Promise<AsyncIterable<CsvRow>> {
  await recordActivity(actor.id, "account.placements_exported", actor.id);
  return rows(actor, now);
}
