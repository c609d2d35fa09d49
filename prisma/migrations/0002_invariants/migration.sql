-- What Prisma's schema language cannot say.

-- Who may be seen. A generated column cannot read another, so is_listed repeats is_public.
ALTER TABLE companies
  ADD COLUMN is_public boolean NOT NULL GENERATED ALWAYS AS (
    review = 'approved' AND suspended_at IS NULL AND deleted_at IS NULL
  ) STORED,
  ADD COLUMN is_listed boolean NOT NULL GENERATED ALWAYS AS (
    review = 'approved' AND suspended_at IS NULL AND deleted_at IS NULL
    AND (
      listed_by_admin
      OR num_nonnulls(
        logo_id,
        hero_id,
        CASE WHEN char_length(description) > 40 THEN true END,
        nullif(sector, ''),
        nullif(team_size, ''),
        nullif(website, ''),
        nullif(email::text, ''),
        nullif(phone, ''),
        nullif(address, ''),
        nullif(town, ''),
        nullif(postcode, ''),
        CASE WHEN founded > 0 THEN true END,
        skills[1]
      ) >= 7
    )
  ) STORED;

CREATE UNIQUE INDEX memberships_one_owner ON memberships (company_id) WHERE role = 'owner';

CREATE UNIQUE INDEX applications_one_live ON applications (applicant_id, job_id)
  WHERE status <> 'withdrawn';

CREATE UNIQUE INDEX claims_one_pending ON claims (claimant_id, company_id) WHERE status = 'pending';

ALTER TABLE companies
  ADD CONSTRAINT companies_slug_usable CHECK (slug NOT IN ('', 'me')),
  ADD CONSTRAINT companies_whole_point CHECK ((latitude IS NULL) = (longitude IS NULL)),
  ADD CONSTRAINT companies_point_on_earth CHECK (abs(latitude) <= 90 AND abs(longitude) <= 180);

ALTER TABLE company_slugs
  ADD CONSTRAINT company_slugs_slug_usable CHECK (slug NOT IN ('', 'me'));

ALTER TABLE jobs
  ADD CONSTRAINT jobs_whole_point CHECK ((latitude IS NULL) = (longitude IS NULL)),
  ADD CONSTRAINT jobs_point_on_earth CHECK (abs(latitude) <= 90 AND abs(longitude) <= 180),
  ADD CONSTRAINT jobs_salary_in_order CHECK (salary_min <= salary_max),
  ADD CONSTRAINT jobs_published_unless_draft CHECK (state = 'draft' OR published_at IS NOT NULL);

ALTER TABLE applications
  ADD CONSTRAINT applications_guardian_for_school_age
    CHECK (age_band <> 'school' OR guardian_email IS NOT NULL);

ALTER TABLE stories
  ADD CONSTRAINT stories_slug_usable CHECK (slug NOT IN ('', 'me'));

ALTER TABLE gallery_images
  ADD CONSTRAINT gallery_images_file_or_url CHECK (num_nonnulls(file_id, url) = 1);

ALTER TABLE geocoded_places
  ADD CONSTRAINT geocoded_places_whole_point CHECK ((latitude IS NULL) = (longitude IS NULL));
