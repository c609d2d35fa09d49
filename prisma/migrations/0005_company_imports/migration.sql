ALTER TYPE "FileUse" ADD VALUE 'spreadsheet';

CREATE TABLE "company_imports" (
    "id" TEXT NOT NULL,
    "file_name" TEXT NOT NULL,
    "sheet" JSONB,
    "choices" JSONB NOT NULL,
    "imported" INTEGER,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "company_imports_pkey" PRIMARY KEY ("id")
);
