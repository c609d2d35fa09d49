ALTER TABLE "sources" ADD COLUMN "runs" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN "held_blank" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN "shortfall" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN "shrank_at" TIMESTAMPTZ(3);

ALTER TABLE "sourced_adverts" ADD COLUMN "listed" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN "seen" JSONB,
ADD COLUMN "spare" TEXT,
ADD COLUMN "moved" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN "held_in_run" INTEGER;

UPDATE sourced_adverts SET listed = false WHERE closed_by_run;

-- One job may be advertised in several sources.
DROP INDEX "sourced_adverts_job_id_key";
CREATE INDEX "sourced_adverts_job_id_idx" ON "sourced_adverts"("job_id");
