import { ageLimitLabels, isOldEnough } from "~/features/accounts/account";
import {
  canMove,
  decisionsAfter,
  statusLabels,
  type Decision,
} from "~/features/applications/application";
import { withYoungerBand } from "~/features/applications/company-view";
import { hasTakenPlace } from "~/features/placements/end-placement.server";
import { db } from "~/platform/db.server";

/** Why an application cannot be given this status now, if it cannot. */
export async function obstacleTo(to: Decision, id: string, now: Date): Promise<string | null> {
  const application = withYoungerBand(
    await db().application.findUniqueOrThrow({
      where: { id },
      select: {
        status: true,
        ageBand: true,
        applicant: { select: { ageBand: true } },
        job: { select: { youngestAgeBand: true } },
        placement: { select: { state: true } },
      },
    }),
  );
  const { status, ageBand, job } = application;
  const isWorkExperience = application.placement !== null;

  if (!canMove(status, to)) return `“${statusLabels[to]}” cannot follow the current status.`;
  if (!decisionsAfter(status, isWorkExperience).includes(to))
    return "Nobody is hired for work experience. An offer starts a placement, which everybody then agrees to.";
  if (to === "offered" || to === "hired") {
    if (job && !isOldEnough(ageBand, job.youngestAgeBand))
      return `They are too young for this advert, which is for ${ageLimitLabels[job.youngestAgeBand]}.`;
    if (ageBand === "school" && !isWorkExperience)
      return "Somebody of school age can be offered only work experience.";
  }
  if (to === "unsuccessful" && (await hasTakenPlace(id, now)))
    return "Their work experience has already taken place.";
  return null;
}
