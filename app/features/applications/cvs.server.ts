import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { uploadFields } from "~/features/files/file";
import { type OpenFile, openFile } from "~/features/files/open-file.server";
import type { UploadedFile } from "~/lib/uploaded-file";
import { db } from "~/platform/db.server";
import { readableBy } from "./access.server";

/** Only for the applicant, the company's team and admins. Every download is logged. */
export async function openCv(actor: Actor, applicationId: string): Promise<OpenFile | null> {
  const application = await db().application.findFirst({
    where: { id: applicationId, ...readableBy(actor) },
    select: { cvId: true },
  });
  if (!application?.cvId) return null;
  await recordActivity(actor.id, "application.cv_downloaded", applicationId);
  return openFile(application.cvId);
}

/** The CVs that somebody has sent lately, to send again without uploading. */
export function listEarlierCvs(actor: Actor): Promise<UploadedFile[]> {
  return db().storedFile.findMany({
    where: { uploaderId: actor.id, use: "cv", applications: { some: {} } },
    orderBy: { createdAt: "desc" },
    take: 3,
    ...uploadFields,
  });
}
