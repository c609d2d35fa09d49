-- CreateEnum
CREATE TYPE "AlertFrequency" AS ENUM ('daily', 'weekly');

-- CreateTable
CREATE TABLE "saved_jobs" (
    "account_id" TEXT NOT NULL,
    "job_id" TEXT NOT NULL,
    "reminded_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "saved_jobs_pkey" PRIMARY KEY ("account_id","job_id")
);

-- CreateTable
CREATE TABLE "alerts" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "search" TEXT,
    "company_id" TEXT,
    "frequency" "AlertFrequency" NOT NULL,
    "known_ids" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "checked_at" TIMESTAMPTZ(3) NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "alerts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "alerted_jobs" (
    "account_id" TEXT NOT NULL,
    "job_id" TEXT NOT NULL,

    CONSTRAINT "alerted_jobs_pkey" PRIMARY KEY ("account_id","job_id")
);

-- CreateTable
CREATE TABLE "alerted_stories" (
    "account_id" TEXT NOT NULL,
    "story_id" TEXT NOT NULL,

    CONSTRAINT "alerted_stories_pkey" PRIMARY KEY ("account_id","story_id")
);

-- CreateIndex
CREATE INDEX "saved_jobs_job_id_idx" ON "saved_jobs"("job_id");

-- CreateIndex
CREATE INDEX "alerts_company_id_idx" ON "alerts"("company_id");

-- CreateIndex
CREATE UNIQUE INDEX "alerts_account_id_search_key" ON "alerts"("account_id", "search");

-- CreateIndex
CREATE UNIQUE INDEX "alerts_account_id_company_id_key" ON "alerts"("account_id", "company_id");

-- CreateIndex
CREATE INDEX "alerted_jobs_job_id_idx" ON "alerted_jobs"("job_id");

-- CreateIndex
CREATE INDEX "alerted_stories_story_id_idx" ON "alerted_stories"("story_id");

-- AddForeignKey
ALTER TABLE "saved_jobs" ADD CONSTRAINT "saved_jobs_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "saved_jobs" ADD CONSTRAINT "saved_jobs_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerts" ADD CONSTRAINT "alerts_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerted_jobs" ADD CONSTRAINT "alerted_jobs_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerted_jobs" ADD CONSTRAINT "alerted_jobs_job_id_fkey" FOREIGN KEY ("job_id") REFERENCES "jobs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerted_stories" ADD CONSTRAINT "alerted_stories_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "alerted_stories" ADD CONSTRAINT "alerted_stories_story_id_fkey" FOREIGN KEY ("story_id") REFERENCES "stories"("id") ON DELETE CASCADE ON UPDATE CASCADE;


ALTER TABLE alerts
  ADD CONSTRAINT alerts_watch_one_thing CHECK (num_nonnulls(search, company_id) = 1);
