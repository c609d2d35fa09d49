-- The last transaction that changed a company, a job or a story. Servers keep what they have worked
-- out from those tables until it moves. It is not the site's data, so it has a schema of its own.
CREATE SCHEMA cache;
CREATE TABLE cache.last_change (transaction_id xid8 NOT NULL);
INSERT INTO cache.last_change VALUES (pg_current_xact_id());

CREATE FUNCTION cache.note_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE cache.last_change SET transaction_id = pg_current_xact_id()
  WHERE transaction_id <> pg_current_xact_id();
  RETURN NULL;
END $$;

-- Deferred, so that the row is locked only while committing, and last. Nothing can deadlock on it.
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON companies
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON jobs
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON stories
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();

CREATE INDEX jobs_open_newest_idx ON jobs (published_at DESC, id)
WHERE state = 'open' AND suspended_at IS NULL;

-- The search vector makes a job's row wide. A search without words reads this instead, so it must
-- hold every column that the filters and sorts use.
CREATE INDEX jobs_open_list_idx ON jobs (company_id)
INCLUDE (id, deadline, published_at, job_type, location, latitude, longitude, salary_min,
  salary_max, salary_period, youngest_age_band, needs_experience, needs_licence)
WHERE state = 'open' AND suspended_at IS NULL;
