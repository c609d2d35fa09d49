CREATE TYPE "VouchingParty" AS ENUM ('teacher', 'employer');

ALTER TABLE "placements" ADD COLUMN "proposed_terms" JSONB,
ADD COLUMN "interrupted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "cancel_reason" TEXT;

ALTER TABLE "agreements" ADD COLUMN "name" TEXT,
ADD COLUMN "proposed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "vouched_by" "VouchingParty";

ALTER TABLE "applications" ADD COLUMN "guardian_left_at" TIMESTAMPTZ(3),
DROP CONSTRAINT applications_guardian_for_school_age,
ADD CONSTRAINT applications_guardian_for_school_age
  CHECK (age_band <> 'school' OR guardian_email IS NOT NULL OR cv_withheld OR guardian_left_at IS NOT NULL);
