// A placement at each of its stages, with the people who can move it on.
import { arrangePlacement, inDays } from "#tests/support/placements";
import { cancelPlacement } from "~/features/placements/arranging/cancel-placement.server";
import { reportAttendance } from "~/features/placements/attending/attendance.server";
import { completePlacement } from "~/features/placements/attending/reference.server";

/** Two of them start tomorrow, so `finishPlacements` must wait two days. */
export async function startPlacements({ owner: employer, teacher }) {
  const arrange = (upTo, terms = {}) => arrangePlacement(upTo, { employer, teacher, terms });
  const everyDay = { startsOn: inDays(1) };
  const stages = {
    offered: await arrange("offered"),
    accepted: await arrange("accepted"),
    agreed: await arrange("agreed"),
    cancelled: await arrange("confirmed"),
    underWay: await arrange("confirmed", { ...everyDay, endsOn: inDays(6) }),
    ended: await arrange("confirmed", { ...everyDay, endsOn: inDays(1) }),
    completed: await arrange("confirmed", { ...everyDay, endsOn: inDays(1) }),
  };
  await cancelPlacement(teacher, stages.cancelled.id, new Date());
  return {
    stages,
    offeredPupil: stages.offered.pupil,
    askedParent: stages.agreed.parent,
    completedPupil: stages.completed.pupil,
  };
}

export async function finishPlacements({ owner, stages }) {
  await reportAttendance(owner, stages.underWay.id, true, new Date());
  const reference = { daysAttended: 1, reference: "Keen, and on time." };
  await completePlacement(owner, stages.completed.id, reference, new Date());
}
