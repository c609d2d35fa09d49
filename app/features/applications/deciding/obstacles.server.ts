import { ageLimitLabels, isOldEnough } from "~/features/accounts/account";
import { UserError } from "~/lib/errors";
import { db } from "~/platform/db.server";
import {
  canMove,
  decisionsAfter,
  isForWorkExperience,
  statusLabels,
  type Decision,
} from "../application";
import { withYoungerBand } from "../company-view";
import { refuseIfOver } from "../placements/move-placement.server";

/** Why an application cannot be given this status now, if it cannot. */
export async function obstacleTo(to: Decision, id: string, now: Date): Promise<string | null> {
  const application = withYoungerBand(
    await db().application.findUniqueOrThrow({
      where: { id },
      select: {
        status: true,
        ageBand: true,
        enquiryKind: true,
        applicant: { select: { ageBand: true } },
        job: { select: { jobType: true, youngestAgeBand: true } },
        placement: { select: { state: true } },
      },
    }),
  );
  const { status, ageBand, job } = application;
  const isWorkExperience = isForWorkExperience(application);

  if (!canMove(status, to)) return `“${statusLabels[to]}” cannot follow the current status.`;
  if (!decisionsAfter(status, isWorkExperience).includes(to))
    return "Nobody is hired for work experience. An offer starts a placement, which everybody then agrees to.";
  if (to === "offered" || to === "hired") {
    if (job && !isOldEnough(ageBand, job.youngestAgeBand))
      return `They are too young for this advert, which is for ${ageLimitLabels[job.youngestAgeBand]}.`;
    if (ageBand === "school" && !isWorkExperience)
      return "Somebody of school age can be offered only work experience.";
  }
  if (to === "unsuccessful" && isWorkExperience && (await isOver(id, now)))
    return "Their work experience has already taken place.";
  return null;
}

function isOver(id: string, now: Date): Promise<boolean> {
  return refuseIfOver(id, now).then(
    () => false,
    (error: unknown) => {
      if (error instanceof UserError) return true;
      throw error;
    },
  );
}
