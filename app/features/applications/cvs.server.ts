import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { uploadFields } from "~/features/files/file";
import { openFile, type OpenFile } from "~/features/files/open-file.server";
import { Refusal } from "~/lib/errors";
import type { UploadedFile } from "~/lib/forms/uploaded-file";
import { db, type Prisma } from "~/platform/db.server";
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

/** A pupil's CV from when they gave an older age was made with their contact details on it. */
async function sendable(actor: Actor): Promise<Prisma.StoredFileWhereInput> {
  const pupil = await db().account.findUnique({
    where: { id: actor.id, ageBand: "school" },
    select: { ageChangedAt: true },
  });
  return { uploaderId: actor.id, use: "cv", createdAt: { gte: pupil?.ageChangedAt ?? undefined } };
}

export async function checkSchoolAgeCv(actor: Actor, id: string): Promise<void> {
  if (await db().storedFile.count({ where: { id, ...(await sendable(actor)) } })) return;
  throw new Refusal(
    "That CV is from before you told us that you are at school, so it may show your phone number or email. Remove it, and attach a new one.",
    { field: "cv" },
  );
}

/** The CVs that somebody has sent lately, to send again without uploading. */
export async function listEarlierCvs(actor: Actor): Promise<UploadedFile[]> {
  return db().storedFile.findMany({
    where: { ...(await sendable(actor)), applications: { some: {} } },
    orderBy: { createdAt: "desc" },
    take: 3,
    ...uploadFields,
  });
}
