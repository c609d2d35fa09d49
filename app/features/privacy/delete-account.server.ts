import { recordActivity } from "~/features/activity/record-activity.server";
import { deleteApplications } from "~/features/applications/delete-applications.server";
import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { found, Refusal } from "~/lib/errors";
import { db, lockRow, takeTurn, transaction } from "~/platform/db.server";
import { forgetMail } from "./forget-mail.server";
import { leaverFields, type Leaver } from "./leaver.server";
import { obstacleMessages, type Obstacle } from "./obstacle";

const removedMessage = "This message was removed when its writer's account was deleted.";

/** What has to change before this account can go. */
export async function findObstacle(accountId: string): Promise<Obstacle | null> {
  const owned = await db().membership.count({
    where: { accountId, role: "owner", company: { deletedAt: null } },
  });
  if (owned > 0) return "owner";
  const admins = await db().account.findMany({
    where: { isAdmin: true, suspendedAt: null },
    select: { id: true },
    take: 2,
  });
  return admins.length === 1 && admins[0]?.id === accountId ? "last-admin" : null;
}

/** Their own rows that have no link to the account. Where others gave the same address, it is theirs. */
async function forgetAddress({ id, email }: Leaver): Promise<void> {
  const where = { email };
  await db().signInRequest.deleteMany({ where });

  await db().invitation.deleteMany({ where });

  // A report keeps what was reported and who wrote it, but not who reported it.
  await db().report.updateMany({
    where: { OR: [{ reporterId: id }, { reporterEmail: email }] },
    data: { reporterId: null, reporterEmail: null },
  });
}

/** What they wrote on other people's applications, and what others have waiting about them. */
async function forgetDealings({ id, applications, claims }: Leaver): Promise<void> {
  // The row stays, because it may hold the time of an interview that is still to come.
  await db().message.updateMany({ where: { authorId: id }, data: { body: removedMessage } });
  await db().note.deleteMany({ where: { authorId: id } });

  const ids = [id, ...[...applications, ...claims].map((record) => record.id)];
  await db().digestItem.deleteMany({ where: { aboutId: { in: ids } } });
  await db().heldForm.deleteMany({
    where: { OR: ids.map((one) => ({ path: { contains: one } })) },
  });
}

/**
 * Erases a person, at their own wish or an admin's. Reports stay, and so does what they published
 * for a company, without its author. No farewell is sent: it would leave their address behind.
 */
export function deleteAccount(actorId: string, accountId: string): Promise<void> {
  return transaction(async () => {
    await takeTurn("admins");

    // From here on nothing can be added to the account, and so be missed.
    await lockRow("accounts", accountId, "delete");
    const leaver = found(
      await db().account.findUnique({ where: { id: accountId }, select: leaverFields }),
    );
    const obstacle = await findObstacle(accountId);
    if (obstacle) throw new Refusal(obstacleMessages[obstacle], { status: 409 });

    await recordActivity(actorId, "account.deleted", accountId, { own: actorId === accountId });
    await deleteApplications({ applicantId: accountId });
    await forgetDealings(leaver);
    await forgetAddress(leaver);
    await forgetMail(leaver);
    await db().account.delete({ where: { id: accountId }, select: { id: true } });
    await removeUnusedFiles([leaver.photoId, ...leaver.uploads.map(({ id }) => id)]);
  });
}
