import { recordActivity } from "~/features/activity/record-activity.server";
import { deleteApplications } from "~/features/applications/delete-applications.server";
import { rejectOpenClaims } from "~/features/claims/decide-claim.server";
import type { Editor } from "~/features/companies/company";
import { lockProfile } from "~/features/companies/profile/find-profile.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { found, Refusal } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";

const longEnoughForThousandsMs = 60_000;

/**
 * Takes a company off the site for good, at its owner's wish or an admin's. Its row stays, so its
 * slugs are never given to anybody else. Its team keep their accounts.
 */
export function deleteCompany(editor: Editor, now: Date): Promise<void> {
  const { companyId } = editor;
  return transaction(async () => {
    const { name, logoId, heroId } = found(await lockProfile(companyId));
    await refuseUnlessOwnerOrAdmin(editor);

    await db().company.update({
      where: { id: companyId },
      data: { deletedAt: now, logoId: null, heroId: null, flag: null, version: { increment: 1 } },
      select: { id: true },
    });

    await db().job.updateMany({
      where: { companyId, state: "open" },
      data: { state: "closed", closedAt: now },
    });
    await withdrawStories(companyId);
    await rejectOpenClaims(editor.id, companyId, "Its page has been taken off the site.", now);
    await db().claim.deleteMany({ where: { companyId } });
    await forgetInterest(companyId);
    await db().suspension.deleteMany({ where: { companyId } });
    const applications = await deleteApplications({ companyId }, { tellApplicants: true });
    await deleteUnsentApplications(companyId);
    await disbandTeam(companyId, name);
    await removeUnusedFiles([logoId, heroId]);
    await recordActivity(editor.id, "company.deleted", companyId, { applications });
  }, longEnoughForThousandsMs);
}

async function refuseUnlessOwnerOrAdmin({ id, companyId }: Editor): Promise<void> {
  const allowed = await db().account.count({
    where: { id, OR: [{ isAdmin: true }, { membership: { companyId, role: "owner" } }] },
  });
  if (!allowed) throw new Refusal("Only the owner can delete the company.", { status: 403 });
}

/** Their pictures go too: those may show people, and nobody would be left to remove them. */
async function withdrawStories(companyId: string): Promise<void> {
  const where = { companyId };
  const stories = await db().story.findMany({
    where,
    select: { coverId: true, gallery: { select: { fileId: true } } },
  });
  await db().story.updateMany({ where, data: { publishedAt: null, coverId: null } });
  await db().galleryImage.deleteMany({ where: { story: where } });
  await removeUnusedFiles(
    stories.flatMap(({ coverId, gallery }) => [coverId, ...gallery.map(({ fileId }) => fileId)]),
  );
}

async function deleteUnsentApplications(companyId: string): Promise<void> {
  const where = { job: { companyId } };
  const drafts = await db().applicationDraft.findMany({ where, select: { cvId: true } });
  await db().applicationDraft.deleteMany({ where });
  await removeUnusedFiles(drafts.map(({ cvId }) => cvId));
}

/** These are hidden with the company, so their owners could never remove them. */
async function forgetInterest(companyId: string): Promise<void> {
  await db().alert.deleteMany({ where: { companyId } });
  await db().savedJob.deleteMany({ where: { job: { companyId } } });
}

async function disbandTeam(companyId: string, name: string): Promise<void> {
  const team = await db().account.findMany({
    where: { membership: { companyId } },
    select: { email: true },
  });
  await db().account.updateMany({
    where: { membership: { companyId } },
    data: { removedFrom: name },
  });
  await db().membership.deleteMany({ where: { companyId } });
  await db().invitation.deleteMany({ where: { companyId } });
  for (const { email } of team) {
    await sendMail({
      to: email,
      kind: "company-deleted",
      subject: `${name} has been deleted`,
      paragraphs: [
        `The page, jobs and stories of ${name} are off the site, and its applications have been deleted.`,
        "You still have your own account. You can set up another company, or delete the account.",
      ],
      action: { label: "Go to your account", path: "/account" },
    });
  }
}
