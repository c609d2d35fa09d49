-- CreateEnum
CREATE TYPE "EnquiryKind" AS ENUM ('placement', 'visit', 'speculative');

-- AlterTable
ALTER TABLE "applications" ADD COLUMN     "enquiry_kind" "EnquiryKind",
ADD COLUMN     "reminded_at" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "companies" ADD COLUMN     "enquiry_age_band" "AgeBand" NOT NULL DEFAULT 'young',
ADD COLUMN     "open_to" "EnquiryKind"[] DEFAULT ARRAY[]::"EnquiryKind"[];

-- AlterTable
ALTER TABLE "jobs" ADD COLUMN     "ends_on" DATE,
ADD COLUMN     "needs_experience" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "needs_licence" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "places" INTEGER,
ADD COLUMN     "starts_on" DATE;

-- CreateTable
CREATE TABLE "cvs" (
    "account_id" TEXT NOT NULL,
    "name" TEXT,
    "about" TEXT,
    "town" TEXT,
    "phone" TEXT,
    "school" TEXT,
    "school_years" TEXT,
    "subjects" JSONB NOT NULL DEFAULT '[]',
    "experience" JSONB NOT NULL DEFAULT '[]',
    "skills" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "interests" TEXT,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "cvs_pkey" PRIMARY KEY ("account_id")
);

-- CreateIndex
CREATE INDEX "applications_company_id_answered_at_idx" ON "applications"("company_id", "answered_at");

-- AddForeignKey
ALTER TABLE "cvs" ADD CONSTRAINT "cvs_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE jobs
  ADD CONSTRAINT jobs_days_in_order CHECK (starts_on <= ends_on),
  ADD CONSTRAINT jobs_some_places CHECK (places > 0);

ALTER TABLE applications
  ADD CONSTRAINT applications_job_or_enquiry CHECK (num_nonnulls(job_id, enquiry_kind) = 1);

-- A declined enquiry still counts, because the company can take it up again.
CREATE UNIQUE INDEX applications_one_live_enquiry ON applications (applicant_id, company_id)
  WHERE job_id IS NULL AND status NOT IN ('withdrawn', 'closed', 'hired');

CREATE INDEX applications_unanswered ON applications (applied_at)
  WHERE answered_at IS NULL AND status IN ('pending', 'reviewing');
