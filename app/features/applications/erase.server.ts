import { db } from "~/platform/db.server";
import { keepFunderFacts } from "./funder-facts.server";

/** The last step of `deleteApplications`, which has locked them and told everybody. */
export async function eraseApplications(ids: string[]): Promise<void> {
  await keepFunderFacts(ids);
  // One statement, so that rows are counted exactly once however many callers race.
  await db().$executeRaw`
      WITH gone AS (DELETE FROM applications WHERE id = ANY(${ids}) RETURNING applied_at, status)
      INSERT INTO monthly_totals (month, status, count)
      SELECT date_trunc('month', applied_at AT TIME ZONE 'Europe/London')::date, status, count(*)
      FROM gone GROUP BY 1, 2
      ON CONFLICT (month, status) DO UPDATE SET count = monthly_totals.count + excluded.count`;
}

/** Takes out what somebody wrote on other people's applications. */
export async function forgetWriter(authorId: string): Promise<void> {
  // The row stays, because it may hold the time of an interview that is still to come.
  const body = "This message was removed when its writer's account was deleted.";
  await db().message.updateMany({ where: { authorId }, data: { body } });
  await db().note.deleteMany({ where: { authorId } });
}
