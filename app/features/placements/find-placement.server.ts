import type { Actor } from "~/features/accounts/account";
import { placementStates } from "~/features/applications/status-label";
import { londonDay } from "~/lib/dates";
import { Conflict, found } from "~/lib/errors";
import { transaction, type Prisma } from "~/platform/db.server";
import {
  loadPlacements,
  ofPupil,
  type Placement,
  type PlacementQuery,
} from "./load-placement.server";
import { lockPlacement, updateConfirmation } from "./move-placement.server";
import { hasLapsed, type Viewpoint } from "./placement";

type Where = Prisma.PlacementWhereInput;

export type OwnPlacement<Who extends Viewpoint = Viewpoint> = Placement & {
  viewpoint: Who;
  /** They answer for the school whose record it is in. */
  isStaff: boolean;
};

function viewpointOf(actor: Actor, placement: Placement): Viewpoint {
  const { pupil, host, adults, roll, unnamed } = placement;
  const is = (address: string | null | undefined): boolean =>
    address?.toLowerCase() === actor.email.toLowerCase();
  if (pupil.account?.id === actor.id) return "pupil";
  if (actor.membership?.companyId === host.companyId || is(host.contact?.email)) return "employer";
  if (is(adults.teacher)) return "teacher";
  // Staff who are this pupil's parent answer as that, and leave the approving to a colleague.
  if (is(adults.parent) && !unnamed.includes("parent")) return "parent";
  if (roll && roll.schoolId === actor.school?.id) return "teacher";
  if (is(adults.parent)) return "parent";
  return actor.isAdmin && !is(adults.copied) ? "admin" : "copied";
}

function notOwnCompany({ membership }: Actor): Where {
  return membership
    ? { OR: [{ companyId: null }, { companyId: { not: membership.companyId } }] }
    : {};
}

export function withAdult(email: string): Where {
  return {
    OR: [
      { parentEmail: email },
      { teacherEmail: email },
      { application: { guardianEmail: email } },
    ],
  };
}

/** Being named does not show somebody what has been hidden from their own company. */
export function followedBy(actor: Actor): Where {
  return { AND: [withAdult(actor.email), notOwnCompany(actor)] };
}

/** A host loses sight of a pupil who blocks it, and of everybody while it is suspended. */
export function hostedBy({ email, membership }: Actor): Where {
  if (!membership) return { hostEmail: email };
  const { companyId } = membership;
  const blocker = { blocks: { some: { companyId } } };
  const isUnblocked = { pupil: { isNot: blocker }, roll: { isNot: { account: blocker } } };
  return {
    OR: [{ hostEmail: email }, { companyId, company: { suspendedAt: null }, ...isUnblocked }],
  };
}

/** An agreement can stop counting through a change elsewhere. That unconfirms it before anybody reads it. */
export async function findPlacements(
  actor: Actor,
  query: PlacementQuery,
  now: Date,
): Promise<OwnPlacement[]> {
  const placements: OwnPlacement[] = [];
  for (const loaded of await loadPlacements(query, now)) {
    const placement = hasLapsed(loaded, londonDay(now))
      ? await transaction(() => updateConfirmation(null, loaded.id, now))
      : loaded;
    const viewpoint = viewpointOf(actor, placement);
    const isStaff =
      viewpoint === "teacher" &&
      placement.hasSchool &&
      placement.roll?.schoolId === actor.school?.id;
    placements.push({ ...placement, viewpoint, isStaff });
  }
  return placements;
}

export async function findPlacement(
  actor: Actor,
  id: string,
  now: Date,
): Promise<OwnPlacement | null> {
  const reach: Where[] = [ofPupil(actor.id), followedBy(actor), hostedBy(actor)];
  if (actor.school) reach.push({ roll: { schoolId: actor.school.id }, ...notOwnCompany(actor) });
  if (actor.isAdmin) reach.push({ id, ...notOwnCompany(actor) });
  return (await findPlacements(actor, { where: { id, OR: reach } }, now))[0] ?? null;
}

/** Reads a placement for one of these people to change. Other changes to it then wait. */
export async function placementToChange<Who extends Viewpoint>(
  actor: Actor,
  id: string,
  who: readonly Who[],
  now: Date,
): Promise<OwnPlacement<Who>> {
  await lockPlacement(id);
  const placement = found(await findPlacement(actor, id, now));
  return { ...placement, viewpoint: found(who.find((each) => each === placement.viewpoint)) };
}

export function refuseUnless(isPossible: boolean, { state }: Placement): asserts isPossible {
  if (isPossible) return;
  throw new Conflict(
    `You cannot do that now. This has changed since you opened the page, and is now “${placementStates[state].label}”.`,
  );
}
