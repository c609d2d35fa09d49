CREATE INDEX "jobs_created_at_idx" ON "jobs"("created_at");
CREATE INDEX "stories_created_at_idx" ON "stories"("created_at");

-- With the status, the monthly figures need read nothing else.
DROP INDEX "applications_applied_at_idx";
CREATE INDEX "applications_applied_at_status_idx" ON "applications"("applied_at", "status");

CREATE INDEX outbox_waiting ON outbox (created_at) WHERE sent_at IS NULL AND failed_at IS NULL;
