CREATE TYPE "VouchingParty" AS ENUM ('teacher', 'employer');

ALTER TABLE "placements" ADD COLUMN "proposed_terms" JSONB,
ADD COLUMN "interrupted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "cancel_reason" TEXT;

ALTER TABLE "agreements" ADD COLUMN "name" TEXT,
ADD COLUMN "proposed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "vouched_by" "VouchingParty";
