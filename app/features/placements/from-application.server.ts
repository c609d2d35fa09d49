// Until its offer is accepted, a placement that began with an application follows that.
import { openStatuses, type Status } from "~/features/applications/application";
import { workExperience } from "~/features/jobs/job";
import type { PlacementState } from "~/generated/prisma/enums";
import { db, type Prisma } from "~/platform/db.server";
import { loadPlacement } from "./load-placement.server";
import { resetPlacement, setState } from "./move-placement.server";
import { tellNamedTeacher } from "./telling/announce.server";

function stateFor(status: Status): PlacementState {
  if (status === "offered" || status === "hired") return "offered";
  return openStatuses.includes(status) ? "applied" : "ended";
}

/** Gives a placement to each of these applications that is for work experience, and has none. */
export async function addPlacements(where: Prisma.ApplicationWhereInput): Promise<number> {
  const isWorkExperience = {
    OR: [{ job: { jobType: workExperience } }, { enquiryKind: "placement" as const }],
  };
  const applications = await db().application.findMany({
    where: { AND: [where, isWorkExperience], placement: null },
    select: {
      id: true,
      applicantId: true,
      applicant: { select: { onRoll: { select: { id: true } } } },
      companyId: true,
      jobId: true,
      teacherEmail: true,
      status: true,
    },
  });
  const data = applications.map(({ applicantId: pupilId, applicant, status, ...shared }) => ({
    ...shared,
    applicationId: shared.id,
    pupilId,
    rollId: applicant.onRoll?.id,
    state: stateFor(status),
  }));
  return data.length > 0 ? (await db().placement.createMany({ data })).count : 0;
}

/** For an application that has just been sent. It does nothing unless that is for work experience. */
export async function startPlacement(id: string, now: Date): Promise<void> {
  if (await addPlacements({ id })) await tellNamedTeacher(await loadPlacement(id, now), now);
}

/** For an application whose status has just changed. A place that was accepted needs `endPlacement`. */
export async function followApplication(id: string, status: Status): Promise<void> {
  const state = stateFor(status);
  if ((await setState(id, state)) && state === "applied") await resetPlacement(id);
}
