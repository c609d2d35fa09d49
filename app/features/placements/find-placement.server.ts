import type { Actor } from "~/features/accounts/account";
import { placementStates } from "~/features/applications/status-label";
import { londonDay } from "~/lib/dates";
import { found, UserError } from "~/lib/errors";
import { transaction, type Prisma } from "~/platform/db.server";
import { loadPlacements, type Placement, type PlacementQuery } from "./load-placement.server";
import { lockPlacement, updateConfirmation } from "./move-placement.server";
import { hasLapsed, type Viewpoint } from "./placement";

type Where = Prisma.PlacementWhereInput;

export type OwnPlacement<Who extends Viewpoint = Viewpoint> = Placement & { viewpoint: Who };

function viewpointOf(actor: Actor, { pupil, host, adults }: Placement): Viewpoint {
  const is = (address: string | null): boolean =>
    address?.toLowerCase() === actor.email.toLowerCase();
  if (pupil.account?.id === actor.id) return "pupil";
  if (actor.membership?.companyId === host.companyId) return "employer";
  if (is(adults.teacher)) return "teacher";
  if (is(adults.parent)) return "parent";
  return is(adults.copied) ? "copied" : "admin";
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
export function followedBy({ email, membership }: Actor): Where {
  return { ...withAdult(email), companyId: { not: membership?.companyId } };
}

/** A host loses sight of a pupil who blocks it, and of everybody while it is suspended. */
export function hostedBy(companyId: string): Where {
  return { companyId, company: { suspendedAt: null }, pupil: { blocks: { none: { companyId } } } };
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
    placements.push({ ...placement, viewpoint: viewpointOf(actor, placement) });
  }
  return placements;
}

export async function findPlacement(
  actor: Actor,
  id: string,
  now: Date,
): Promise<OwnPlacement | null> {
  const { membership } = actor;
  const reach: Where[] = [{ pupilId: actor.id }, followedBy(actor)];
  if (membership) reach.push(hostedBy(membership.companyId));
  if (actor.isAdmin) reach.push({ companyId: { not: membership?.companyId ?? "" } });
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
  throw new UserError(
    `You cannot do that now. This has changed since you opened the page, and is now “${placementStates[state].label}”.`,
    { status: 409 },
  );
}
