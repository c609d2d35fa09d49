-- Lower-case words without accents or punctuation. Left alone, Postgres reads "CAD/CAM" as one
-- file path, and both "C++" and "C#" as "c".
CREATE FUNCTION search_text(source text) RETURNS text
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
BEGIN
  source := replace(lower(unaccent(coalesce(source, ''))), '''', '');
  source := regexp_replace(source, '\mc\+\+', 'cplusplus ', 'g');
  source := regexp_replace(source, '\m([cf])#', '\1sharp ', 'g');
  RETURN trim(regexp_replace(source, '[^[:alnum:]]+', ' ', 'g'));
END $$;

-- Each word both stemmed and as written, so "engineeri" still begins "engineering".
CREATE FUNCTION search_vector(source text, weight "char") RETURNS tsvector
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $$
BEGIN
  source := search_text(source);
  RETURN setweight(to_tsvector('english', source) || to_tsvector('simple', source), weight);
END $$;

-- Matches every word, by its stem or as the start of a longer word.
CREATE FUNCTION search_query(source text) RETURNS tsquery
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET client_min_messages = warning AS $$
DECLARE
  word text;
  every_word tsquery := '';
BEGIN
  FOREACH word IN ARRAY string_to_array(search_text(source), ' ') LOOP
    every_word := every_word && CASE
      -- In a description it is nearly always the pronoun.
      WHEN word = 'it' THEN 'it:ABC'::tsquery
      WHEN length(word) < 3 THEN to_tsquery('simple', word)
      ELSE to_tsquery('english', word || ':*') || to_tsquery('simple', word || ':*')
    END;
  END LOOP;
  RETURN every_word;
END $$;

CREATE TABLE "search_words" ("word" TEXT NOT NULL);
CREATE INDEX "search_words_word_idx" ON "search_words" ("word");
CREATE INDEX "search_words_trigram_idx" ON "search_words" USING GIST ("word" gist_trgm_ops);

-- A plan made while the table was empty would scan it for the whole of an import, and "=" would
-- use the trigram index, which is much slower than the plain one that BETWEEN needs.
CREATE FUNCTION remember_search_words(VARIADIC sources text[]) RETURNS void
LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  INSERT INTO search_words (word)
  SELECT DISTINCT used
  FROM string_to_table(search_text(array_to_string(sources, ' ')), ' ') AS used
  WHERE length(used) BETWEEN 3 AND 30 AND used !~ '[^a-z]'
    AND NOT EXISTS (SELECT FROM search_words WHERE word BETWEEN used AND used OFFSET 0);
END $$;

CREATE FUNCTION index_job() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  skills_and_type text := concat_ws(' ', array_to_string(NEW.required_skills, ' '), NEW.job_type);
  company_and_place text :=
    concat_ws(' ', (SELECT name FROM companies WHERE id = NEW.company_id), NEW.location);
BEGIN
  NEW.search := search_vector(NEW.title, 'A') || search_vector(skills_and_type, 'B')
    || search_vector(company_and_place, 'C') || search_vector(NEW.description, 'D');
  PERFORM remember_search_words(NEW.title, skills_and_type, company_and_place, NEW.description);
  RETURN NEW;
END $$;

CREATE TRIGGER index_job
BEFORE INSERT OR UPDATE OF title, required_skills, job_type, location, description, company_id, search
ON jobs FOR EACH ROW EXECUTE FUNCTION index_job();

CREATE FUNCTION index_company() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  sector_and_town text := concat_ws(' ', NEW.sector, NEW.town);
  skills text := array_to_string(NEW.skills, ' ');
  about text := concat_ws(' ', NEW.tagline, NEW.description);
BEGIN
  NEW.search := search_vector(NEW.name, 'A') || search_vector(sector_and_town, 'B')
    || search_vector(skills, 'C') || search_vector(about, 'D');
  PERFORM remember_search_words(NEW.name, sector_and_town, skills, about);
  RETURN NEW;
END $$;

CREATE TRIGGER index_company
BEFORE INSERT OR UPDATE OF name, sector, town, skills, tagline, description, search
ON companies FOR EACH ROW EXECUTE FUNCTION index_company();

CREATE FUNCTION reindex_company_jobs() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE jobs SET search = NULL WHERE company_id = NEW.id;
  RETURN NULL;
END $$;

CREATE TRIGGER reindex_company_jobs
AFTER UPDATE OF name ON companies FOR EACH ROW WHEN (OLD.name <> NEW.name)
EXECUTE FUNCTION reindex_company_jobs();

-- Ranking reads every match's vector, so keep it in the row and uncompressed.
ALTER TABLE jobs SET (toast_tuple_target = 8160);

-- Searches far outnumber saves, and each would have to read the list of pending entries.
ALTER INDEX jobs_search_idx SET (fastupdate = off);
ALTER INDEX companies_search_idx SET (fastupdate = off);

-- Setting the vector makes the trigger rebuild it.
UPDATE companies SET search = NULL;
UPDATE jobs SET search = NULL;
