ALTER TABLE "reached_days" ADD COLUMN "as_guardian" BOOLEAN NOT NULL DEFAULT false;
