-- In the lists' own order, because thousands of rows can be added at one moment.
DROP INDEX "accounts_created_at_idx";
CREATE INDEX "accounts_created_at_id_idx" ON "accounts"("created_at" DESC, "id");
DROP INDEX "companies_created_at_idx";
CREATE INDEX "companies_created_at_id_idx" ON "companies"("created_at" DESC, "id");
