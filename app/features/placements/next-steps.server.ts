import { londonDay } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { progressOf, type Standing } from "./progress";
import { nextSteps, stepsOf, type Step } from "./steps";

/** The first step that each of a school's placements is waiting for, by its id, in one query. */
export async function findNextSteps(schoolId: string, now: Date): Promise<Map<string, Step>> {
  const rows = await db().$queryRaw<(Standing & { id: string })[]>`
    SELECT placements.id, state::text, terms, proposed_terms AS "proposedTerms",
      found_by_family AS "foundByFamily", true AS "hasSchool", true AS "hasCheckedTeacher",
      coalesce(applications.age_band = 'school' OR pupil.age_band = 'school', false)
        OR applications.id IS NULL AS "isSchoolAge",
      pupil.id IS NOT NULL AS "hasAccount", reflection IS NOT NULL AS "hasReflection",
      coalesce(placements.parent_email = pupils.parent_email, false) AS "isParentOnRoll",
      array_remove(ARRAY[
        CASE WHEN placements.parent_email IS NOT NULL THEN 'parent' END,
        CASE WHEN placements.teacher_email IS NOT NULL THEN 'teacher' END
      ], NULL) AS named,
      CASE WHEN placements.parent_email IN (host_email, companies.email, pupil.email)
        OR parent.suspended_at IS NOT NULL OR memberships.company_id = placements.company_id
        THEN ARRAY['parent'] ELSE ARRAY[]::text[] END AS unusable,
      (SELECT coalesce(json_agg(json_build_object('party', party, 'proposed', proposed,
          'onPaper', on_paper, 'vouchedBy', vouched_by) ORDER BY agreements.created_at), '[]')
        FROM agreements WHERE agreements.application_id = placements.id AND NOT lapsed) AS agreements
    FROM placements JOIN pupils ON pupils.id = roll_id
      LEFT JOIN applications ON applications.id = placements.application_id
      LEFT JOIN companies ON companies.id = placements.company_id
      LEFT JOIN accounts AS pupil ON pupil.id = coalesce(placements.pupil_id, pupils.account_id)
      LEFT JOIN accounts AS parent ON parent.email = placements.parent_email
      LEFT JOIN memberships ON memberships.account_id = parent.id
    WHERE pupils.school_id = ${schoolId} AND state NOT IN ('ended', 'cancelled')
      AND (state <> 'completed' OR reflection IS NULL)`;
  const today = londonDay(now);
  const next = new Map<string, Step>();
  for (const row of rows) {
    const [step] = nextSteps(stepsOf(progressOf(row, today), today));
    if (step) next.set(row.id, step);
  }
  return next;
}
