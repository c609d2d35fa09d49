import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { query } from "#tests/operating/sites";
import { blankDatabase } from "#tests/support/database";
import { applyMigrations } from "../../server/database/migrate";

test("two teachers who typed one school's name lead a school each, with their own classes", async () => {
  const site = { DATABASE_URL: await blankDatabase() };
  const dump = gunzipSync(readFileSync("tests/release/releases/0.2.0/database.sql.gz"));
  await query(site, `SET LOCAL check_function_bodies = false; ${dump}`);
  // One more class member: a pupil who has named the class's teacher on a placement.
  await query(
    site,
    `INSERT INTO class_pupils (account_id, class_id) SELECT min(applicant_id), min(classes.id)
     FROM applications, classes WHERE teacher_email = 'person17@example.com'`,
  );
  await applyMigrations(site.DATABASE_URL);

  const schools = await query(
    site,
    `SELECT schools.name, email, role, approved_at IS NOT NULL AS approved,
       (SELECT count(*)::int FROM school_groups WHERE school_id = schools.id) AS groups,
       (SELECT count(account_id)::int FROM pupils WHERE school_id = schools.id) AS pupils
     FROM schools JOIN school_staff ON school_id = schools.id ORDER BY email`,
  );
  const led = { name: "Combe School", role: "lead", groups: 0, pupils: 0 };
  expect(schools).toEqual([
    { ...led, email: "person17@example.com", approved: true, groups: 1, pupils: 2 },
    { ...led, email: "person18@example.com", approved: true },
    { ...led, email: "person31@example.com", approved: false },
  ]);
  expect(
    await query(site, "SELECT teacher_email FROM placements WHERE roll_id IS NOT NULL"),
  ).toEqual([{ teacher_email: "person17@example.com" }]);
});
