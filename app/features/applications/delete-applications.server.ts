import { removeUnusedFiles } from "~/features/files/remove-files.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { db, type Prisma, transaction } from "~/platform/db.server";
import { nounFor, openStatuses, phraseFor } from "./application";
import { copyToGuardian, type Parties, partiesFields } from "./tell.server";

async function tellOfRemoval(application: Parties): Promise<void> {
  const news = {
    kind: "application-removed",
    subject: `Your ${phraseFor(application)} has been closed`,
    paragraphs: [
      `We are sorry: your ${nounFor(application)} to ${application.company.name} cannot go any further, because it or the advert has been taken off the site.`,
      "We have deleted it, with the copy of any CV that went with it.",
    ],
  };
  const action = { label: "See open jobs", path: "/careers" };
  await sendMail({ ...news, action, to: application.applicant.email });
  await copyToGuardian(application, news);
}

/** Deletes applications and their files. Only their anonymous monthly totals remain. */
export function deleteApplications(
  where: Prisma.ApplicationWhereInput,
  { tellApplicants = false } = {},
): Promise<number> {
  return transaction(async () => {
    const doomed = await db().application.findMany({
      where,
      select: { ...partiesFields, cvId: true },
    });
    const ids = doomed.map(({ id }) => id);
    if (ids.length === 0) return 0;

    // One statement, so that rows are counted exactly once however many callers race.
    await db().$executeRaw`
      WITH gone AS (DELETE FROM applications WHERE id = ANY(${ids}) RETURNING applied_at, status)
      INSERT INTO monthly_totals (month, status, count)
      SELECT date_trunc('month', applied_at AT TIME ZONE 'Europe/London')::date, status, count(*)
      FROM gone GROUP BY 1, 2
      ON CONFLICT (month, status) DO UPDATE SET count = monthly_totals.count + excluded.count`;
    await db().digestItem.deleteMany({ where: { aboutId: { in: ids } } });
    await removeUnusedFiles(doomed.map(({ cvId }) => cvId));

    for (const application of tellApplicants ? doomed : []) {
      if (openStatuses.includes(application.status)) await tellOfRemoval(application);
    }
    return ids.length;
  });
}
