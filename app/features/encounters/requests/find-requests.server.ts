import type { Member, Staff } from "~/features/accounts/account";
import { listStaff, type Colleague } from "~/features/schools/staff/list-staff.server";
import { addDaysTo, endOfDay, londonDay } from "~/lib/dates";
import { couldBeIdentifier } from "~/lib/identifier";
import { paged, type Page } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import type { EncounterKind } from "../encounter";
import {
  canBeRecorded,
  describePupils,
  isOpen,
  liveProposal,
  otherSide,
  stageOf,
  type Side,
  type Stage,
} from "./request";

/** Somebody who acts for one side. `where` finds that side's own requests. */
export interface Party {
  id: string;
  side: Side;
  where: { schoolId: string } | { companyId: string };
}

export function forSchool({ id, schoolId }: Staff): Party {
  return { id, side: "school", where: { schoolId } };
}

export function forCompany({ id, membership }: Member): Party {
  return { id, side: "company", where: { companyId: membership.companyId } };
}

const place = { name: true, town: true, postcode: true } as const;

export const withSides = {
  school: { select: place },
  company: { select: { ...place, address: true, slug: true, isPublic: true } },
} satisfies Prisma.EncounterRequestInclude;

export type LoadedRequest = Prisma.EncounterRequestGetPayload<{ include: typeof withSides }>;

export async function loadRequest({ where }: Party, id: string): Promise<LoadedRequest | null> {
  if (!couldBeIdentifier(id)) return null;
  return db().encounterRequest.findFirst({ where: { ...where, id }, include: withSides });
}

export function nameOf(side: Side, { school, company, employer }: LoadedRequest): string {
  return side === "school" ? school.name : (company?.name ?? employer);
}

/** Pupils go to the company for a visit. For anything else, it comes to them. */
export function placeOf(request: LoadedRequest): string {
  const { kind, school, company } = request;
  const parts =
    kind === "visit"
      ? [nameOf("company", request), company?.address, company?.town, company?.postcode]
      : [school.name, school.town, school.postcode];
  return parts.filter(Boolean).join(", ");
}

/** Whoever asked or, once they have left the staff, the lead. */
export async function contactFor(request: LoadedRequest): Promise<Colleague | undefined> {
  const staff = await listStaff(request.schoolId);
  return staff.find(({ id }) => id === request.askedById) ?? staff[0];
}

export interface RequestSummary {
  id: string;
  kind: EncounterKind;
  /** The other side's name. */
  name: string;
  startsAt: string;
  pupils: string;
  stage: Stage;
}

function summarise(request: LoadedRequest, side: Side, now: Date): RequestSummary {
  return {
    id: request.id,
    kind: request.kind,
    name: nameOf(otherSide[side], request),
    startsAt: request.startsAt.toISOString(),
    pupils: describePupils(request),
    stage: stageOf(request, side, now),
  };
}

export interface RequestView
  extends
    RequestSummary,
    Pick<LoadedRequest, "state" | "minutes" | "year7In" | "note" | "reason" | "encounterId"> {
  place: string;
  proposedAt: string | null;
  contact: { name: string; email: string } | null;
  /** The company's page, for the school. */
  slug: string | null;
  isOpen: boolean;
  canBeRecorded: boolean;
}

export async function viewRequest(
  party: Party,
  id: string,
  now: Date,
): Promise<RequestView | null> {
  const request = await loadRequest(party, id);
  if (!request) return null;
  const { state, minutes, year7In, note, reason, encounterId, company } = request;
  const contact = await contactFor(request);
  const isSchool = party.side === "school";
  return {
    ...summarise(request, party.side, now),
    ...{ state, minutes, year7In, note, reason },
    encounterId: isSchool ? encounterId : null,
    place: placeOf(request),
    proposedAt: liveProposal(request, now)?.toISOString() ?? null,
    contact: contact ? { name: contact.name, email: contact.email } : null,
    slug: isSchool && company?.isPublic ? company.slug : null,
    isOpen: isOpen(request),
    canBeRecorded: isSchool && canBeRecorded(request, now),
  };
}

export function fromToday(now: Date): { gt: Date } {
  return { gt: endOfDay(addDaysTo(londonDay(now), -1)) };
}

async function findSummaries(
  { side, where }: Party,
  query: Pick<Prisma.EncounterRequestFindManyArgs, "where" | "orderBy" | "skip" | "take">,
  now: Date,
): Promise<RequestSummary[]> {
  const rows = await db().encounterRequest.findMany({
    ...query,
    where: { ...query.where, ...where },
    include: withSides,
  });
  return rows.map((row) => summarise(row, side, now));
}

/** All of them, with the latest date first. */
export function listRequests(party: Party, page: number, now: Date): Promise<Page<RequestSummary>> {
  return paged(page, 25, db().encounterRequest.count({ where: party.where }), (range) =>
    findSummaries(party, { orderBy: [{ startsAt: "desc" }, { id: "asc" }], ...range }, now),
  );
}

/** The next few that are still to happen, or that wait for this side, with the soonest first. */
export function listCurrentRequests(party: Party, now: Date): Promise<RequestSummary[]> {
  const current: Prisma.EncounterRequestWhereInput[] = [
    { proposedAt: fromToday(now) },
    { state: "agreed", ...(party.side === "company" && { startsAt: fromToday(now) }) },
  ];
  const where = { encounterId: null, OR: current };
  return findSummaries(party, { where, orderBy: { startsAt: "asc" }, take: 20 }, now);
}
