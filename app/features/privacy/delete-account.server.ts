import { removeAccount } from "~/features/accounts/change-account.server";
import { isOnlyAdmin } from "~/features/accounts/console/admins.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { forgetWriter } from "~/features/applications/erase.server";
import { callOffInterviews } from "~/features/applications/messages/interviews.server";
import { forgetOwnerInvitations } from "~/features/claims/inviting/owner-invitation.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { deleteApplications } from "~/features/hiring/delete-applications.server";
import { forgetInvitations } from "~/features/invitations/invitations.server";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import { forgetInPlacements } from "~/features/placements/account-changes.server";
import { forgetReporter } from "~/features/reports/resolve-report.server";
import { Conflict, found } from "~/lib/errors";
import { db, lockByName, lockRow, transaction } from "~/platform/db.server";
import { forgetMail, forgetMailAbout } from "./forget-mail.server";
import { leaverFields } from "./leaver.server";
import { obstacleMessages, type Obstacle } from "./obstacle";

/** What has to change before this account can go. */
export async function findObstacle(accountId: string): Promise<Obstacle | null> {
  const owned = await db().membership.count({
    where: { accountId, role: "owner", company: { deletedAt: null } },
  });
  if (owned > 0) return "owner";
  const led = await db().staffMember.count({
    where: { accountId, role: "lead", school: { approvedAt: { not: null } } },
  });
  if (led > 0) return "lead";
  return (await isOnlyAdmin(accountId)) ? "last-admin" : null;
}

/**
 * Erases a person, at their own wish, an admin's or the site's. Reports stay, and so does what they published
 * for a company, without its author. No farewell is sent: it would leave their address behind.
 */
export function deleteAccount(actorId: string | null, accountId: string): Promise<void> {
  return transaction(async () => {
    await lockByName("admins");

    // From here on nothing can be added to the account, and so be missed.
    await lockRow("accounts", accountId, "delete");
    const leaver = found(
      await db().account.findUnique({ where: { id: accountId }, select: leaverFields }),
    );
    const obstacle = await findObstacle(accountId);
    if (obstacle) throw new Conflict(obstacleMessages[obstacle]);

    await recordActivity(actorId, "account.deleted", accountId, { own: actorId === accountId });
    await forgetMailAbout(leaver);
    await callOffInterviews({ applicantId: accountId }, new Date());
    await deleteApplications({ applicantId: accountId });
    const aboutIds = [leaver, ...leaver.applications, ...leaver.claims].map(({ id }) => id);
    await forgetWriter(accountId);
    await forgetInPlacements(accountId, new Date());
    await forgetReporter(leaver);
    await forgetInvitations({ email: leaver.email });
    await forgetOwnerInvitations({ email: leaver.email });
    await forgetMail(leaver);
    await dropDigestLines({ aboutId: { in: aboutIds } });
    await removeAccount(leaver, aboutIds);
    await removeUnusedFiles([leaver.photoId, ...leaver.uploads.map(({ id }) => id)]);
  });
}
