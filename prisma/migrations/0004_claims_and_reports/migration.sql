-- AlterTable
ALTER TABLE "claims" ADD COLUMN     "token_expires_at" TIMESTAMPTZ(3);

-- CreateTable
CREATE TABLE "report_pictures" (
    "report_id" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "webp" BYTEA NOT NULL,

    CONSTRAINT "report_pictures_pkey" PRIMARY KEY ("report_id","position")
);

-- CreateIndex
CREATE INDEX "reports_subject_id_idx" ON "reports"("subject_id");

-- AddForeignKey
ALTER TABLE "report_pictures" ADD CONSTRAINT "report_pictures_report_id_fkey" FOREIGN KEY ("report_id") REFERENCES "reports"("id") ON DELETE CASCADE ON UPDATE CASCADE;

