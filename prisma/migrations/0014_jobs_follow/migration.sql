ALTER TABLE "jobs" ADD COLUMN "follows_company" BOOLEAN NOT NULL DEFAULT false;

-- A first guess. The site locates every job again once it has been migrated.
UPDATE jobs SET follows_company = true FROM companies
WHERE companies.id = jobs.company_id AND jobs.postcode IS NULL
  AND (jobs.latitude, jobs.longitude) IS NOT DISTINCT FROM (companies.latitude, companies.longitude);

CREATE FUNCTION move_company_jobs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE jobs
  SET latitude = NEW.latitude, longitude = NEW.longitude, location_source = NEW.location_source
  WHERE company_id = NEW.id AND follows_company;
  RETURN NULL;
END $$;

CREATE TRIGGER move_company_jobs AFTER UPDATE OF latitude, longitude, location_source ON companies
FOR EACH ROW EXECUTE FUNCTION move_company_jobs();

