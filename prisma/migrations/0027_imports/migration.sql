ALTER TABLE "sources" ADD COLUMN "notes" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "company_imports"
  ADD COLUMN "kind" TEXT NOT NULL DEFAULT 'companies',
  ADD COLUMN "owner_id" TEXT;

INSERT INTO "company_imports" ("id", "kind", "file_name", "sheet", "choices", "created_at")
SELECT "id", 'jobs', "file_name", to_jsonb("sheet"), '{}', "created_at" FROM "job_imports";
