-- AlterTable
ALTER TABLE "company_imports" ADD COLUMN     "list" TEXT;

-- CreateTable
CREATE TABLE "imported_rows" (
    "company_id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,

    CONSTRAINT "imported_rows_pkey" PRIMARY KEY ("company_id","fingerprint")
);


-- Earlier imports kept no record of their rows. Only they gave a company an id in hexadecimal.
INSERT INTO imported_rows (company_id, fingerprint)
SELECT id, '' FROM companies WHERE id ~ '^[0-9a-f]{24}$';
