-- On the jobs that are already here, a question that was left alone cannot be told from an answer.
ALTER TABLE "jobs" ADD COLUMN "answers_unchecked" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN "places_used" INTEGER NOT NULL DEFAULT 0;

ALTER TABLE "jobs" ALTER COLUMN "answers_unchecked" SET DEFAULT false;

UPDATE jobs SET places_used = used.count
FROM (SELECT job_id, count(*) FROM placements WHERE state = 'completed' GROUP BY job_id) AS used
WHERE used.job_id = jobs.id;

CREATE FUNCTION count_places_used() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  change integer := coalesce(NEW.state = 'completed', false)::int
    - coalesce(OLD.state = 'completed', false)::int;
BEGIN
  IF change <> 0 THEN
    UPDATE jobs SET places_used = places_used + change WHERE id = NEW.job_id;
  END IF;
  RETURN NULL;
END $$;

-- A place stays used when its pupil's record is deleted.
CREATE TRIGGER count_places_used AFTER INSERT OR UPDATE OF state ON placements
  FOR EACH ROW EXECUTE FUNCTION count_places_used();
