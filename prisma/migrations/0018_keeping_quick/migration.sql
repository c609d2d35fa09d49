-- The rest of what public pages show. Of an application, that is only how soon it was answered.
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON gallery_images
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON company_slugs
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON memberships
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_change AFTER UPDATE OF answered_at ON applications
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (OLD.answered_at IS DISTINCT FROM NEW.answered_at)
EXECUTE FUNCTION cache.note_change();
CREATE CONSTRAINT TRIGGER note_removal AFTER DELETE ON applications
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (OLD.answered_at IS NOT NULL)
EXECUTE FUNCTION cache.note_change();

-- Words are noted when their job or company becomes public, and no longer as it is indexed.
CREATE OR REPLACE FUNCTION index_job() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  skills_and_type text := concat_ws(' ', array_to_string(NEW.required_skills, ' '), NEW.job_type);
  company_and_place text :=
    concat_ws(' ', (SELECT name FROM companies WHERE id = NEW.company_id), NEW.location);
BEGIN
  NEW.search := search_vector(NEW.title, 'A') || search_vector(skills_and_type, 'B')
    || search_vector(company_and_place, 'C') || search_vector(NEW.description, 'D');
  RETURN NEW;
END $$;

CREATE OR REPLACE FUNCTION index_company() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.search := search_vector(NEW.name, 'A')
    || search_vector(concat_ws(' ', NEW.sector, NEW.town), 'B')
    || search_vector(array_to_string(NEW.skills, ' '), 'C')
    || search_vector(concat_ws(' ', NEW.tagline, NEW.description), 'D');
  RETURN NEW;
END $$;

CREATE FUNCTION job_words(job jobs) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT concat_ws(' ',
    job.title, array_to_string(job.required_skills, ' '), job.job_type, job.location, job.description)
$$;

CREATE FUNCTION company_words(company companies) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT concat_ws(' ', company.name, company.sector, company.town,
    array_to_string(company.skills, ' '), company.tagline, company.description)
$$;

CREATE FUNCTION note_job_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  PERFORM remember_search_words(job_words(NEW)) FROM companies WHERE id = NEW.company_id AND is_public;
  RETURN NULL;
END $$;

CREATE TRIGGER note_job_words AFTER INSERT OR UPDATE OF
  title, required_skills, job_type, location, description, company_id, state, suspended_at, deadline
ON jobs FOR EACH ROW WHEN (NEW.state = 'open' AND NEW.suspended_at IS NULL)
EXECUTE FUNCTION note_job_words();

CREATE FUNCTION note_company_words() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF OLD.is_public AND OLD.search = NEW.search THEN
    RETURN NULL;
  END IF;
  PERFORM remember_search_words(company_words(NEW));
  IF NOT OLD.is_public THEN
    PERFORM remember_search_words(job_words(jobs)) FROM jobs
    WHERE company_id = NEW.id AND state = 'open' AND suspended_at IS NULL;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER note_company_words AFTER INSERT OR UPDATE ON companies
FOR EACH ROW WHEN (NEW.is_public) EXECUTE FUNCTION note_company_words();

CREATE TABLE "tallies" (
    "month" DATE NOT NULL,
    "what" TEXT NOT NULL,
    "count" INTEGER NOT NULL
);

INSERT INTO tallies
SELECT date_trunc('month', at AT TIME ZONE 'Europe/London'), what, count(*) FROM (
  SELECT applied_at, status::text FROM applications UNION ALL SELECT created_at, 'signUps' FROM accounts
) AS counted (at, what) GROUP BY 1, 2;

-- Takes the column that dates a row, and what to count the row as. It merges its change with the
-- tallies that nobody else is holding, so the table stays small and no transaction waits for another.
CREATE FUNCTION tally() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format($sql$
    WITH changes AS (
      SELECT date_trunc('month', %I AT TIME ZONE 'Europe/London')::date AS month, %s::text AS what,
        sum(sign)::int AS count
      FROM (%s) AS signed GROUP BY 1, 2
    ), merged AS (
      DELETE FROM tallies WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM tallies WHERE (month, what) IN (SELECT month, what FROM changes)
        FOR UPDATE SKIP LOCKED
      )) RETURNING *
    )
    INSERT INTO tallies SELECT month, what, sum(count) FROM (TABLE changes UNION ALL TABLE merged) AS parts
    GROUP BY 1, 2 HAVING sum(count) <> 0$sql$,
    TG_ARGV[0], TG_ARGV[1], CASE TG_OP
      WHEN 'INSERT' THEN 'SELECT *, 1 AS sign FROM changed'
      WHEN 'DELETE' THEN 'SELECT *, -1 AS sign FROM changed'
      ELSE 'SELECT ($1).*, 1 AS sign UNION ALL SELECT ($2).*, -1' END
  ) USING NEW, OLD;
  RETURN NULL;
END $$;

CREATE TRIGGER tally_added AFTER INSERT ON applications REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION tally('applied_at', 'status');
CREATE TRIGGER tally_removed AFTER DELETE ON applications REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION tally('applied_at', 'status');
CREATE TRIGGER tally_changed AFTER UPDATE OF applied_at, status ON applications
FOR EACH ROW EXECUTE FUNCTION tally('applied_at', 'status');

CREATE TRIGGER tally_added AFTER INSERT ON accounts REFERENCING NEW TABLE AS changed
EXECUTE FUNCTION tally('created_at', '''signUps''');
CREATE TRIGGER tally_removed AFTER DELETE ON accounts REFERENCING OLD TABLE AS changed
EXECUTE FUNCTION tally('created_at', '''signUps''');
CREATE TRIGGER tally_changed AFTER UPDATE OF created_at ON accounts
FOR EACH ROW EXECUTE FUNCTION tally('created_at', '''signUps''');

-- The console's count of published jobs is remembered, and reads these.
CREATE CONSTRAINT TRIGGER note_change AFTER INSERT OR UPDATE OR DELETE ON suspensions
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION cache.note_change();

-- Every page of the console counts these.
CREATE INDEX companies_waiting ON companies (id) WHERE review = 'pending';
CREATE INDEX companies_flagged ON companies (id) WHERE flag IS NOT NULL;
CREATE INDEX outbox_failed ON outbox (expires_at) WHERE failed_at IS NOT NULL;
