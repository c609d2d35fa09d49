DROP FUNCTION tally() CASCADE;

CREATE FUNCTION london_month(moment timestamptz) RETURNS date LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN date_trunc('month', moment AT TIME ZONE 'Europe/London')::date;

CREATE FUNCTION add_to_tally(of_month date, counted text, change bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  WITH merged AS (
    DELETE FROM tallies WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM tallies WHERE month = of_month AND what = counted FOR UPDATE SKIP LOCKED
    )) RETURNING count
  )
  INSERT INTO tallies (month, what, count)
  SELECT of_month, counted, change + coalesce(sum(count), 0) FROM merged
  HAVING change + coalesce(sum(count), 0) <> 0;
END $$;

CREATE FUNCTION tally_applications() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  sign integer := CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END;
BEGIN
  IF TG_OP = 'UPDATE' THEN
    PERFORM add_to_tally(london_month(OLD.applied_at), OLD.status::text, -1);
    PERFORM add_to_tally(london_month(NEW.applied_at), NEW.status::text, 1);
  ELSE
    PERFORM add_to_tally(london_month(applied_at), status::text, sign * count(*))
    FROM changed GROUP BY london_month(applied_at), status;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_added AFTER INSERT ON applications REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION tally_applications();
CREATE TRIGGER tally_removed AFTER DELETE ON applications REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION tally_applications();
CREATE TRIGGER tally_changed AFTER UPDATE OF applied_at, status ON applications
FOR EACH ROW EXECUTE FUNCTION tally_applications();

CREATE FUNCTION tally_sign_ups() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  sign integer := CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END;
BEGIN
  IF TG_OP = 'UPDATE' THEN
    PERFORM add_to_tally(london_month(OLD.created_at), 'signUps', -1);
    PERFORM add_to_tally(london_month(NEW.created_at), 'signUps', 1);
  ELSE
    PERFORM add_to_tally(london_month(created_at), 'signUps', sign * count(*))
    FROM changed GROUP BY london_month(created_at);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_added AFTER INSERT ON accounts REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION tally_sign_ups();
CREATE TRIGGER tally_removed AFTER DELETE ON accounts REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION tally_sign_ups();
CREATE TRIGGER tally_changed AFTER UPDATE OF created_at ON accounts
FOR EACH ROW EXECUTE FUNCTION tally_sign_ups();

-- A company's reply time also counts the applications that it ignored, unless they were withdrawn.
DROP TRIGGER note_change ON applications;
DROP TRIGGER note_removal ON applications;

CREATE CONSTRAINT TRIGGER note_change AFTER UPDATE OF company_id, applied_at, answered_at, status ON applications
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (
  (OLD.company_id, OLD.applied_at, OLD.answered_at, OLD.status = 'withdrawn') IS DISTINCT FROM
  (NEW.company_id, NEW.applied_at, NEW.answered_at, NEW.status = 'withdrawn')
) EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_removal AFTER DELETE ON applications
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();
