ALTER TABLE accounts
  ADD COLUMN age_raised_at TIMESTAMPTZ(3),
  ADD COLUMN known_as_pupil_by TEXT[] DEFAULT ARRAY[]::TEXT[];

UPDATE accounts SET age_raised_at = rises.latest
FROM (
  SELECT entity_id, max(created_at) AS latest FROM activity
  WHERE action = 'account.age_changed'
    AND (metadata->>'wasAge' = 'school' OR metadata->>'age' = 'adult')
  GROUP BY entity_id
) AS rises
WHERE accounts.id = rises.entity_id;

UPDATE accounts SET known_as_pupil_by = known.companies
FROM (
  SELECT applicant_id, array_agg(DISTINCT company_id) AS companies FROM applications
  WHERE age_band = 'school' GROUP BY applicant_id
) AS known
WHERE accounts.id = known.applicant_id;

-- One that was sent as if by somebody older can become school age first, and is paused until it has an adult.
ALTER TABLE applications
  DROP CONSTRAINT applications_guardian_for_school_age,
  ADD CONSTRAINT applications_guardian_for_school_age
    CHECK (age_band <> 'school' OR guardian_email IS NOT NULL OR cv_withheld);

-- No stored CV counts as one: an upload cannot be told from a built CV, and those kept home addresses.
ALTER TABLE files ADD COLUMN for_pupil BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE outbox ADD COLUMN person_ids TEXT[] DEFAULT ARRAY[]::TEXT[];

-- Mail that is waiting is about the applicant whose page it links to, or whose adult it copies in.
UPDATE outbox SET person_ids = ARRAY(
  SELECT DISTINCT applicant_id
  FROM applications
    JOIN accounts ON accounts.id = applicant_id
    JOIN companies ON companies.id = company_id
  WHERE strpos(content->>'text', '/' || applications.id) > 0
    OR recipient = guardian_email
      AND strpos(content->>'text', first_name || ' has applied to ' || companies.name || ',') > 0
)
WHERE sent_at IS NULL AND kind NOT LIKE 'report%';
