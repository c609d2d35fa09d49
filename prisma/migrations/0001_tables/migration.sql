CREATE EXTENSION IF NOT EXISTS citext;
CREATE EXTENSION IF NOT EXISTS pg_trgm;
CREATE EXTENSION IF NOT EXISTS unaccent;

CREATE TYPE "AccountType" AS ENUM ('personal', 'business');

CREATE TYPE "AgeBand" AS ENUM ('school', 'young', 'adult');

CREATE TYPE "MailFrequency" AS ENUM ('instant', 'daily', 'off');

CREATE TYPE "ApplicationStatus" AS ENUM ('pending', 'reviewing', 'shortlisted', 'interview', 'offered', 'hired', 'unsuccessful', 'withdrawn', 'closed');

CREATE TYPE "ReviewState" AS ENUM ('pending', 'approved', 'rejected');

CREATE TYPE "LocationSource" AS ENUM ('pin', 'postcode', 'geocoder', 'approximate');

CREATE TYPE "MemberRole" AS ENUM ('owner', 'colleague');

CREATE TYPE "ClaimStatus" AS ENUM ('pending', 'approved', 'rejected', 'withdrawn');

CREATE TYPE "FileUse" AS ENUM ('cv', 'photo', 'logo', 'hero', 'cover', 'gallery');

CREATE TYPE "JobState" AS ENUM ('draft', 'open', 'closed');

CREATE TYPE "PayPeriod" AS ENUM ('hour', 'day', 'week', 'month', 'year');

CREATE TYPE "ReportSubject" AS ENUM ('company', 'job', 'story', 'message');

CREATE TABLE "accounts" (
    "id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "first_name" TEXT NOT NULL DEFAULT '',
    "last_name" TEXT NOT NULL DEFAULT '',
    "display_name" TEXT,
    "photo_id" TEXT,
    "account_type" "AccountType" NOT NULL,
    "age_band" "AgeBand",
    "is_admin" BOOLEAN NOT NULL DEFAULT false,
    "mail_frequency" "MailFrequency" NOT NULL DEFAULT 'instant',
    "marketing_consent_at" TIMESTAMPTZ(3),
    "suspended_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "accounts_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "sessions" (
    "id" TEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "device" TEXT NOT NULL,
    "shared_computer" BOOLEAN NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "sign_in_requests" (
    "id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "link_hash" TEXT NOT NULL,
    "code_hash" TEXT NOT NULL,
    "browser_hash" TEXT NOT NULL,
    "wrong_codes" INTEGER NOT NULL DEFAULT 0,
    "link_spent_at" TIMESTAMPTZ(3),
    "code_spent_at" TIMESTAMPTZ(3),
    "account_type" "AccountType" NOT NULL,
    "sign_up" JSONB,
    "return_to" TEXT,
    "shared_computer" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sign_in_requests_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "email_changes" (
    "account_id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "email_changes_pkey" PRIMARY KEY ("account_id")
);

CREATE TABLE "submissions" (
    "key" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "outcome" JSONB,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "submissions_pkey" PRIMARY KEY ("key")
);

CREATE TABLE "held_forms" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "reply" JSONB NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "held_forms_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "applications" (
    "id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "job_id" TEXT,
    "applicant_id" TEXT NOT NULL,
    "status" "ApplicationStatus" NOT NULL DEFAULT 'pending',
    "phone" TEXT,
    "cover_letter" TEXT NOT NULL,
    "cv_id" TEXT,
    "answers" JSONB NOT NULL DEFAULT '[]',
    "age_band" "AgeBand" NOT NULL,
    "guardian_email" CITEXT,
    "privacy_accepted_at" TIMESTAMPTZ(3) NOT NULL,
    "marketing_accepted_at" TIMESTAMPTZ(3),
    "applied_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "answered_at" TIMESTAMPTZ(3),
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "applications_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "status_changes" (
    "id" TEXT NOT NULL,
    "application_id" TEXT NOT NULL,
    "status" "ApplicationStatus" NOT NULL,
    "actor_id" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "status_changes_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "messages" (
    "id" TEXT NOT NULL,
    "application_id" TEXT NOT NULL,
    "author_id" TEXT,
    "from_employer" BOOLEAN NOT NULL,
    "body" TEXT NOT NULL,
    "interview_at" TIMESTAMPTZ(3),
    "interview_minutes" INTEGER,
    "interview_place" TEXT,
    "read_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "messages_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "notes" (
    "id" TEXT NOT NULL,
    "application_id" TEXT NOT NULL,
    "author_id" TEXT,
    "body" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "notes_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "application_drafts" (
    "applicant_id" TEXT NOT NULL,
    "job_id" TEXT NOT NULL,
    "values" JSONB NOT NULL,
    "cv_id" TEXT,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "application_drafts_pkey" PRIMARY KEY ("applicant_id","job_id")
);

CREATE TABLE "blocks" (
    "account_id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "blocks_pkey" PRIMARY KEY ("account_id","company_id")
);

CREATE TABLE "monthly_totals" (
    "month" DATE NOT NULL,
    "status" "ApplicationStatus" NOT NULL,
    "count" INTEGER NOT NULL,

    CONSTRAINT "monthly_totals_pkey" PRIMARY KEY ("month","status")
);

CREATE TABLE "companies" (
    "id" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" CITEXT,
    "phone" TEXT,
    "website" TEXT,
    "address" TEXT,
    "town" TEXT,
    "postcode" TEXT,
    "latitude" DOUBLE PRECISION,
    "longitude" DOUBLE PRECISION,
    "location_source" "LocationSource",
    "sector" TEXT,
    "team_size" TEXT,
    "tagline" TEXT,
    "description" TEXT,
    "founded" INTEGER,
    "skills" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "logo_id" TEXT,
    "hero_id" TEXT,
    "review" "ReviewState" NOT NULL,
    "review_note" TEXT,
    "flag" TEXT,
    "listed_by_admin" BOOLEAN NOT NULL DEFAULT false,
    "suspended_at" TIMESTAMPTZ(3),
    "deleted_at" TIMESTAMPTZ(3),
    "search" tsvector,
    "version" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "companies_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "company_slugs" (
    "slug" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,

    CONSTRAINT "company_slugs_pkey" PRIMARY KEY ("slug")
);

CREATE TABLE "memberships" (
    "account_id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "role" "MemberRole" NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "memberships_pkey" PRIMARY KEY ("account_id")
);

CREATE TABLE "invitations" (
    "id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "token_hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "invitations_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "daily_views" (
    "company_id" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "views" INTEGER NOT NULL,

    CONSTRAINT "daily_views_pkey" PRIMARY KEY ("company_id","day")
);

CREATE TABLE "claims" (
    "id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "claimant_id" TEXT NOT NULL,
    "email" CITEXT NOT NULL,
    "message" TEXT,
    "status" "ClaimStatus" NOT NULL DEFAULT 'pending',
    "token_hash" TEXT,
    "email_confirmed_at" TIMESTAMPTZ(3),
    "reason" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "decided_at" TIMESTAMPTZ(3),

    CONSTRAINT "claims_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "files" (
    "id" TEXT NOT NULL,
    "use" "FileUse" NOT NULL,
    "uploader_id" TEXT,
    "name" TEXT NOT NULL,
    "content_type" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "width" INTEGER,
    "height" INTEGER,
    "keys" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "files_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "jobs" (
    "id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "location" TEXT NOT NULL,
    "postcode" TEXT,
    "latitude" DOUBLE PRECISION,
    "longitude" DOUBLE PRECISION,
    "location_source" "LocationSource",
    "job_type" TEXT NOT NULL,
    "salary" TEXT,
    "salary_min" DOUBLE PRECISION,
    "salary_max" DOUBLE PRECISION,
    "salary_period" "PayPeriod",
    "description" TEXT NOT NULL,
    "required_skills" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "deadline" DATE,
    "youngest_age_band" "AgeBand" NOT NULL DEFAULT 'young',
    "questions" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "apply_url" TEXT,
    "state" "JobState" NOT NULL DEFAULT 'draft',
    "filled" BOOLEAN NOT NULL DEFAULT false,
    "published_at" TIMESTAMPTZ(3),
    "closed_at" TIMESTAMPTZ(3),
    "suspended_at" TIMESTAMPTZ(3),
    "search" tsvector,
    "version" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "activity" (
    "id" TEXT NOT NULL,
    "actor_id" TEXT,
    "action" TEXT NOT NULL,
    "entity_type" TEXT NOT NULL,
    "entity_id" TEXT NOT NULL,
    "metadata" JSONB NOT NULL DEFAULT '{}',
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "activity_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "reports" (
    "id" TEXT NOT NULL,
    "subject" "ReportSubject" NOT NULL,
    "subject_id" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "details" TEXT,
    "reporter_id" TEXT,
    "reporter_email" CITEXT,
    "evidence" JSONB NOT NULL,
    "outcome" TEXT,
    "outcome_note" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "resolved_at" TIMESTAMPTZ(3),

    CONSTRAINT "reports_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "stories" (
    "id" TEXT NOT NULL,
    "company_id" TEXT NOT NULL,
    "author_id" TEXT,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "excerpt" TEXT,
    "content" TEXT NOT NULL,
    "cover_id" TEXT,
    "video_url" TEXT,
    "links" JSONB NOT NULL DEFAULT '[]',
    "town" TEXT,
    "published_at" TIMESTAMPTZ(3),
    "suspended_at" TIMESTAMPTZ(3),
    "version" INTEGER NOT NULL DEFAULT 1,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "stories_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "gallery_images" (
    "story_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "file_id" TEXT,
    "url" TEXT,
    "alt" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "gallery_images_pkey" PRIMARY KEY ("story_id","position")
);

CREATE TABLE "outbox" (
    "id" TEXT NOT NULL,
    "recipient" CITEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "content" JSONB,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "last_error" TEXT,
    "leased_until" TIMESTAMPTZ(3),
    "expires_at" TIMESTAMPTZ(3),
    "sent_at" TIMESTAMPTZ(3),
    "failed_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "digest_items" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "about_id" TEXT,
    "text" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "digest_items_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "postcodes" (
    "postcode" TEXT NOT NULL,
    "latitude" DOUBLE PRECISION NOT NULL,
    "longitude" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "postcodes_pkey" PRIMARY KEY ("postcode")
);

CREATE TABLE "geocoded_places" (
    "query" TEXT NOT NULL,
    "latitude" DOUBLE PRECISION,
    "longitude" DOUBLE PRECISION,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "geocoded_places_pkey" PRIMARY KEY ("query")
);

CREATE TABLE "rate_limits" (
    "key" VARCHAR(255) NOT NULL,
    "points" INTEGER NOT NULL DEFAULT 0,
    "expire" BIGINT,

    CONSTRAINT "rate_limits_pkey" PRIMARY KEY ("key")
);

CREATE UNIQUE INDEX "accounts_email_key" ON "accounts"("email");

CREATE INDEX "accounts_created_at_idx" ON "accounts"("created_at");

CREATE INDEX "accounts_photo_id_idx" ON "accounts"("photo_id");

CREATE UNIQUE INDEX "sessions_token_hash_key" ON "sessions"("token_hash");

CREATE INDEX "sessions_account_id_idx" ON "sessions"("account_id");

CREATE UNIQUE INDEX "sign_in_requests_link_hash_key" ON "sign_in_requests"("link_hash");

CREATE INDEX "sign_in_requests_email_created_at_idx" ON "sign_in_requests"("email", "created_at");

CREATE INDEX "sign_in_requests_browser_hash_idx" ON "sign_in_requests"("browser_hash");

CREATE UNIQUE INDEX "email_changes_token_hash_key" ON "email_changes"("token_hash");

CREATE INDEX "submissions_account_id_idx" ON "submissions"("account_id");

CREATE INDEX "held_forms_account_id_idx" ON "held_forms"("account_id");

CREATE INDEX "applications_company_id_applied_at_idx" ON "applications"("company_id", "applied_at");

CREATE INDEX "applications_applicant_id_applied_at_idx" ON "applications"("applicant_id", "applied_at");

CREATE INDEX "applications_job_id_idx" ON "applications"("job_id");

CREATE INDEX "applications_cv_id_idx" ON "applications"("cv_id");

CREATE INDEX "applications_applied_at_idx" ON "applications"("applied_at");

CREATE INDEX "status_changes_application_id_idx" ON "status_changes"("application_id");

CREATE INDEX "status_changes_actor_id_idx" ON "status_changes"("actor_id");

CREATE INDEX "messages_application_id_idx" ON "messages"("application_id");

CREATE INDEX "messages_author_id_idx" ON "messages"("author_id");

CREATE INDEX "notes_application_id_idx" ON "notes"("application_id");

CREATE INDEX "notes_author_id_idx" ON "notes"("author_id");

CREATE INDEX "application_drafts_job_id_idx" ON "application_drafts"("job_id");

CREATE INDEX "application_drafts_cv_id_idx" ON "application_drafts"("cv_id");

CREATE UNIQUE INDEX "companies_slug_key" ON "companies"("slug");

CREATE INDEX "companies_created_at_idx" ON "companies"("created_at");

CREATE INDEX "companies_logo_id_idx" ON "companies"("logo_id");

CREATE INDEX "companies_hero_id_idx" ON "companies"("hero_id");

CREATE INDEX "companies_search_idx" ON "companies" USING GIN ("search");

CREATE INDEX "company_slugs_company_id_idx" ON "company_slugs"("company_id");

CREATE INDEX "memberships_company_id_idx" ON "memberships"("company_id");

CREATE UNIQUE INDEX "invitations_token_hash_key" ON "invitations"("token_hash");

CREATE UNIQUE INDEX "invitations_company_id_email_key" ON "invitations"("company_id", "email");

CREATE UNIQUE INDEX "claims_token_hash_key" ON "claims"("token_hash");

CREATE INDEX "claims_company_id_idx" ON "claims"("company_id");

CREATE INDEX "claims_claimant_id_idx" ON "claims"("claimant_id");

CREATE INDEX "files_uploader_id_idx" ON "files"("uploader_id");

CREATE INDEX "jobs_company_id_created_at_idx" ON "jobs"("company_id", "created_at");

CREATE INDEX "jobs_state_published_at_idx" ON "jobs"("state", "published_at");

CREATE INDEX "jobs_search_idx" ON "jobs" USING GIN ("search");

CREATE INDEX "activity_created_at_idx" ON "activity"("created_at");

CREATE INDEX "activity_actor_id_idx" ON "activity"("actor_id");

CREATE INDEX "activity_entity_type_entity_id_idx" ON "activity"("entity_type", "entity_id");

CREATE INDEX "reports_created_at_idx" ON "reports"("created_at");

CREATE UNIQUE INDEX "stories_slug_key" ON "stories"("slug");

CREATE INDEX "stories_company_id_published_at_idx" ON "stories"("company_id", "published_at");

CREATE INDEX "stories_published_at_idx" ON "stories"("published_at");

CREATE INDEX "stories_author_id_idx" ON "stories"("author_id");

CREATE INDEX "stories_cover_id_idx" ON "stories"("cover_id");

CREATE INDEX "gallery_images_file_id_idx" ON "gallery_images"("file_id");

CREATE INDEX "outbox_recipient_idx" ON "outbox"("recipient");

CREATE INDEX "outbox_created_at_idx" ON "outbox"("created_at");

CREATE INDEX "digest_items_account_id_idx" ON "digest_items"("account_id");

ALTER TABLE "accounts" ADD CONSTRAINT "accounts_photo_id_fkey" FOREIGN KEY ("photo_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "sessions" ADD CONSTRAINT "sessions_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "email_changes" ADD CONSTRAINT "email_changes_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "submissions" ADD CONSTRAINT "submissions_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "held_forms" ADD CONSTRAINT "held_forms_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "applications" ADD CONSTRAINT "applications_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "applications" ADD CONSTRAINT "applications_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "applications" ADD CONSTRAINT "applications_applicant_id_fkey" FOREIGN KEY ("applicant_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "applications" ADD CONSTRAINT "applications_cv_id_fkey" FOREIGN KEY ("cv_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "status_changes" ADD CONSTRAINT "status_changes_application_id_fkey" FOREIGN KEY ("application_id") REFERENCES "applications"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "status_changes" ADD CONSTRAINT "status_changes_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "messages" ADD CONSTRAINT "messages_application_id_fkey" FOREIGN KEY ("application_id") REFERENCES "applications"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "messages" ADD CONSTRAINT "messages_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "notes" ADD CONSTRAINT "notes_application_id_fkey" FOREIGN KEY ("application_id") REFERENCES "applications"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "notes" ADD CONSTRAINT "notes_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "application_drafts" ADD CONSTRAINT "application_drafts_applicant_id_fkey" FOREIGN KEY ("applicant_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "application_drafts" ADD CONSTRAINT "application_drafts_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "application_drafts" ADD CONSTRAINT "application_drafts_cv_id_fkey" FOREIGN KEY ("cv_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "blocks" ADD CONSTRAINT "blocks_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "blocks" ADD CONSTRAINT "blocks_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "companies" ADD CONSTRAINT "companies_logo_id_fkey" FOREIGN KEY ("logo_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "companies" ADD CONSTRAINT "companies_hero_id_fkey" FOREIGN KEY ("hero_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "company_slugs" ADD CONSTRAINT "company_slugs_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "memberships" ADD CONSTRAINT "memberships_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "memberships" ADD CONSTRAINT "memberships_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "invitations" ADD CONSTRAINT "invitations_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "daily_views" ADD CONSTRAINT "daily_views_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "claims" ADD CONSTRAINT "claims_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "claims" ADD CONSTRAINT "claims_claimant_id_fkey" FOREIGN KEY ("claimant_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "files" ADD CONSTRAINT "files_uploader_id_fkey" FOREIGN KEY ("uploader_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "jobs" ADD CONSTRAINT "jobs_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "activity" ADD CONSTRAINT "activity_actor_id_fkey" FOREIGN KEY ("actor_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "stories" ADD CONSTRAINT "stories_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "stories" ADD CONSTRAINT "stories_author_id_fkey" FOREIGN KEY ("author_id") REFERENCES "accounts"("id") ON DELETE SET NULL ON UPDATE CASCADE;

ALTER TABLE "stories" ADD CONSTRAINT "stories_cover_id_fkey" FOREIGN KEY ("cover_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "gallery_images" ADD CONSTRAINT "gallery_images_story_id_fkey" FOREIGN KEY ("story_id") REFERENCES "stories"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "gallery_images" ADD CONSTRAINT "gallery_images_file_id_fkey" FOREIGN KEY ("file_id") REFERENCES "files"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

ALTER TABLE "digest_items" ADD CONSTRAINT "digest_items_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;
