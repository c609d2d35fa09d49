import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { uploadFields } from "~/features/files/file";
import { openFile, type OpenFile } from "~/features/files/open-file.server";
import { UserError } from "~/lib/errors";
import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { db } from "~/platform/db.server";
import { readableBy } from "./access.server";
import { asCompanySees } from "./company-view";
import { detailFields } from "./find-application.server";

/** Only for the applicant, the company's team and admins. Every download is logged. */
export async function openCv(actor: Actor, applicationId: string): Promise<OpenFile | null> {
  const application = await db().application.findFirst({
    where: { id: applicationId, ...readableBy(actor) },
    select: detailFields,
  });
  const isCompany = !actor.isAdmin && application?.applicant.id !== actor.id;
  const cv = application && (isCompany ? asCompanySees(application) : application).cv;
  if (!cv) return null;
  await recordActivity(actor.id, "application.cv_downloaded", applicationId);
  return { ...(await openFile(cv.id)), name: cv.name };
}

/** Nothing can check what is inside a file, so a pupil sends only the CV that the site builds. */
export async function checkSchoolAgeCv(actor: Actor, id: string): Promise<void> {
  if (await db().storedFile.count({ where: { id, forPupil: true } })) return;
  throw new UserError(
    "At school age you cannot send a file, because it may show where you live or how to reach you. Send this without it, or tick the box to attach a CV that you make on this site.",
    // The form has a file field only while it does not know their age.
    { field: actor.ageBand ? "attachCv" : "cv" },
  );
}

/** The CVs that somebody has sent lately, to send again without uploading. */
export async function listEarlierCvs(actor: Actor): Promise<UploadedFile[]> {
  if (actor.ageBand === "school") return [];
  return db().storedFile.findMany({
    where: { uploaderId: actor.id, use: "cv", applications: { some: {} } },
    orderBy: { createdAt: "desc" },
    take: 3,
    ...uploadFields,
  });
}
