-- A value that is added to an enum cannot be used in the same transaction, so the type is replaced.
DROP TRIGGER count_places_taken ON placements;
DROP TRIGGER count_places_used ON placements;

ALTER TYPE "PlacementState" RENAME TO "OldPlacementState";
CREATE TYPE "PlacementState" AS ENUM
  ('applied', 'ended', 'offered', 'arranging', 'confirmed', 'completed', 'cancelled');
ALTER TABLE placements
  ALTER COLUMN state DROP DEFAULT,
  ALTER COLUMN state TYPE "PlacementState" USING state::text::"PlacementState",
  ALTER COLUMN state SET DEFAULT 'offered';
DROP TYPE "OldPlacementState";

ALTER TABLE agreements DROP CONSTRAINT agreements_application_id_fkey;
ALTER TABLE care_notes DROP CONSTRAINT care_notes_application_id_fkey;
ALTER TABLE placements
  DROP CONSTRAINT placements_pkey,
  ADD COLUMN id TEXT,
  ADD COLUMN pupil_id TEXT,
  ADD COLUMN company_id TEXT,
  ADD COLUMN teacher_email CITEXT;

-- Every application for work experience has a placement from when it is sent.
INSERT INTO placements (application_id)
SELECT applications.id FROM applications LEFT JOIN jobs ON jobs.id = job_id
WHERE (job_type = 'Work experience' OR enquiry_kind = 'placement')
  AND NOT EXISTS (SELECT FROM placements WHERE application_id = applications.id);

UPDATE placements SET
  id = applications.id,
  pupil_id = applicant_id,
  company_id = applications.company_id,
  job_id = applications.job_id,
  teacher_email = applications.teacher_email,
  state = CASE
    WHEN state <> 'offered' OR status IN ('offered', 'hired') THEN state
    WHEN status IN ('unsuccessful', 'withdrawn', 'closed') THEN 'ended'
    ELSE 'applied'
  END
FROM applications WHERE applications.id = application_id;

ALTER TABLE placements
  ALTER COLUMN application_id DROP NOT NULL,
  ALTER COLUMN pupil_id SET NOT NULL,
  ALTER COLUMN company_id SET NOT NULL,
  ADD CONSTRAINT placements_pkey PRIMARY KEY (id),
  ADD CONSTRAINT placements_share_application_id CHECK (application_id IS NULL OR application_id = id),
  ADD CONSTRAINT placements_pupil_id_fkey FOREIGN KEY (pupil_id) REFERENCES accounts (id) ON DELETE CASCADE ON UPDATE CASCADE,
  ADD CONSTRAINT placements_company_id_fkey FOREIGN KEY (company_id) REFERENCES companies (id) ON DELETE CASCADE ON UPDATE CASCADE,
  ADD CONSTRAINT placements_job_id_fkey FOREIGN KEY (job_id) REFERENCES jobs (id) ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE agreements ADD CONSTRAINT agreements_application_id_fkey
  FOREIGN KEY (application_id) REFERENCES placements (id) ON DELETE CASCADE ON UPDATE CASCADE;
ALTER TABLE care_notes ADD CONSTRAINT care_notes_application_id_fkey
  FOREIGN KEY (application_id) REFERENCES placements (id) ON DELETE CASCADE ON UPDATE CASCADE;

CREATE UNIQUE INDEX placements_application_id_key ON placements (application_id);
CREATE INDEX placements_pupil_id_idx ON placements (pupil_id);
CREATE INDEX placements_company_id_idx ON placements (company_id);
CREATE INDEX placements_job_id_idx ON placements (job_id);
CREATE INDEX placements_teacher_email_idx ON placements (teacher_email);
DROP INDEX applications_teacher_email_idx;

CREATE TRIGGER count_places_taken AFTER INSERT OR UPDATE OF state OR DELETE ON placements
  FOR EACH ROW EXECUTE FUNCTION count_places_taken();
CREATE TRIGGER count_places_used AFTER INSERT OR UPDATE OF state ON placements
  FOR EACH ROW EXECUTE FUNCTION count_places_used();

-- This rule is now `followNewAddress`.
DROP FUNCTION follow_agreeing_adult() CASCADE;

-- An enquiry whose work experience has taken place no longer stands in the way of another.
ALTER TABLE applications ADD COLUMN fulfilled BOOLEAN NOT NULL DEFAULT false;
DROP INDEX applications_one_live_enquiry;
CREATE UNIQUE INDEX applications_one_live_enquiry ON applications (applicant_id, company_id)
  WHERE job_id IS NULL AND status NOT IN ('withdrawn', 'closed', 'hired') AND NOT fulfilled;
UPDATE applications SET fulfilled = true FROM placements
WHERE application_id = applications.id
  AND (state = 'completed' OR state = 'confirmed' AND ends_on < current_date);

-- `recordActivity` now finds the company.
CREATE OR REPLACE FUNCTION stamp_activity() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.actor_role := (
    SELECT CASE WHEN is_admin OR NEW.action = 'account.admin_revoked' THEN 'admin'
      ELSE account_type::text END
    FROM accounts WHERE id = NEW.actor_id
  );
  RETURN NEW;
END $$;

DROP FUNCTION company_of_record(text, text);
