CREATE TYPE "CompanyOrigin" AS ENUM ('member', 'source', 'hidden', 'operator');

CREATE TYPE "SourceKind" AS ENUM ('apprenticeships', 'feed', 'spreadsheet');

ALTER TABLE "companies" ADD COLUMN     "origin" "CompanyOrigin" NOT NULL DEFAULT 'member';

ALTER TABLE "daily_views" ADD COLUMN     "presses" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "jobs" ADD COLUMN     "age_stated" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "college" TEXT,
ADD COLUMN     "course" TEXT,
ADD COLUMN     "hours_per_week" DOUBLE PRECISION,
ADD COLUMN     "length" TEXT,
ADD COLUMN     "level" INTEGER,
ADD COLUMN     "source_name" TEXT,
ADD COLUMN     "start_date" DATE,
ALTER COLUMN "needs_experience" DROP NOT NULL,
ALTER COLUMN "needs_licence" DROP NOT NULL;

CREATE TABLE "daily_totals" (
    "day" DATE NOT NULL,
    "measure" TEXT NOT NULL,
    "town" TEXT NOT NULL,
    "sector" TEXT NOT NULL,
    "job_type" TEXT NOT NULL,
    "young" BOOLEAN NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "daily_totals_pkey" PRIMARY KEY ("day","measure","town","sector","job_type","young")
);

CREATE TABLE "reached_days" (
    "account_id" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "age_band" "AgeBand" NOT NULL,

    CONSTRAINT "reached_days_pkey" PRIMARY KEY ("account_id","day")
);

CREATE TABLE "owner_invitations" (
    "company_id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "owner_invitations_pkey" PRIMARY KEY ("company_id")
);

CREATE TABLE "partners" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "website" TEXT,
    "logo_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "partners_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "sources" (
    "id" TEXT NOT NULL,
    "kind" "SourceKind" NOT NULL,
    "name" TEXT NOT NULL,
    "url" TEXT,
    "company_id" TEXT,
    "routes" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "routes_seen" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "last_run_at" TIMESTAMPTZ(3),
    "summary" TEXT,
    "problem" TEXT,
    "held_open" INTEGER NOT NULL DEFAULT 0,
    "not_before" TIMESTAMPTZ(3),
    "removed_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "sources_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "sourced_adverts" (
    "source_id" TEXT NOT NULL,
    "reference" TEXT NOT NULL,
    "job_id" TEXT,
    "fingerprint" TEXT NOT NULL,
    "closed_by_run" BOOLEAN NOT NULL DEFAULT false,
    "disowned" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "sourced_adverts_pkey" PRIMARY KEY ("source_id","reference")
);

CREATE TABLE "sourced_employers" (
    "source_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,

    CONSTRAINT "sourced_employers_pkey" PRIMARY KEY ("source_id","key")
);

CREATE TABLE "job_imports" (
    "id" TEXT NOT NULL,
    "file_name" TEXT NOT NULL,
    "sheet" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "job_imports_pkey" PRIMARY KEY ("id")
);

CREATE UNIQUE INDEX "owner_invitations_token_hash_key" ON "owner_invitations"("token_hash");

CREATE INDEX "partners_logo_id_idx" ON "partners"("logo_id");

CREATE UNIQUE INDEX "sources_url_key" ON "sources"("url");

CREATE INDEX "sources_company_id_idx" ON "sources"("company_id");

CREATE UNIQUE INDEX "sourced_adverts_job_id_key" ON "sourced_adverts"("job_id");

CREATE INDEX "sourced_employers_company_id_idx" ON "sourced_employers"("company_id");

ALTER TABLE "reached_days" ADD CONSTRAINT "reached_days_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "owner_invitations" ADD CONSTRAINT "owner_invitations_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "partners" ADD CONSTRAINT "partners_logo_id_fkey" FOREIGN KEY ("logo_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "sources" ADD CONSTRAINT "sources_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "sourced_adverts" ADD CONSTRAINT "sourced_adverts_source_id_fkey" FOREIGN KEY ("source_id") REFERENCES "sources"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "sourced_adverts" ADD CONSTRAINT "sourced_adverts_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "jobs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "sourced_employers" ADD CONSTRAINT "sourced_employers_source_id_fkey" FOREIGN KEY ("source_id") REFERENCES "sources"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "sourced_employers" ADD CONSTRAINT "sourced_employers_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;


ALTER TABLE companies DROP COLUMN is_listed;
ALTER TABLE companies
  ADD COLUMN is_listed boolean NOT NULL GENERATED ALWAYS AS (
    review = 'approved' AND suspended_at IS NULL AND deleted_at IS NULL
    AND origin IN ('member', 'source')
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

CREATE UNIQUE INDEX companies_one_operator ON companies (origin)
WHERE origin = 'operator' AND deleted_at IS NULL;

ALTER TABLE jobs
  ADD CONSTRAINT jobs_level_known CHECK (level BETWEEN 2 AND 7),
  ADD CONSTRAINT jobs_sourced_safely
    CHECK (source_name IS NULL OR (apply_url IS NOT NULL AND youngest_age_band <> 'school'));

DROP INDEX jobs_open_list_idx;
CREATE INDEX jobs_open_list_idx ON jobs (company_id)
INCLUDE (id, deadline, published_at, job_type, location, latitude, longitude, salary_min,
  salary_max, salary_period, youngest_age_band, needs_experience, needs_licence, level)
WHERE state = 'open' AND suspended_at IS NULL;

CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON partners
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();

-- Of what is already deleted, only the month is known. Any of it may have been a child's.
INSERT INTO daily_totals (day, measure, town, sector, job_type, young, count)
SELECT month, measure, '', '', '', true, sum(count)
FROM monthly_totals, unnest(ARRAY['applications', 'hires']) AS measure
WHERE measure = 'applications' OR status = 'hired'
GROUP BY month, measure;
