CREATE TYPE "InterviewChange" AS ENUM ('moved', 'cancelled');

CREATE TYPE "ActorRole" AS ENUM ('admin', 'business', 'personal');

ALTER TABLE "accounts" ADD COLUMN "age_changed_at" TIMESTAMPTZ(3),
ADD COLUMN "removed_from" TEXT;

ALTER TABLE "activity" ADD COLUMN "actor_role" "ActorRole",
ADD COLUMN "company_id" TEXT;

ALTER TABLE "applications" ADD COLUMN "guardian_bounced_at" TIMESTAMPTZ(3),
ADD COLUMN "cv_withheld" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "messages" ADD COLUMN "interview_change" "InterviewChange",
ADD COLUMN "interview_uid" TEXT;

ALTER TABLE "outbox" ADD COLUMN "on_failure" TEXT;

ALTER TABLE "stories" ADD COLUMN "planned_at" TIMESTAMPTZ(3),
ADD COLUMN "was_published" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "suspensions" (
    "subject_id" TEXT NOT NULL,
    "account_id" TEXT,
    "company_id" TEXT,
    "reason" TEXT,
    "title" TEXT,
    "text" TEXT,

    CONSTRAINT "suspensions_pkey" PRIMARY KEY ("subject_id")
);

CREATE UNIQUE INDEX "suspensions_account_id_key" ON "suspensions"("account_id");

CREATE INDEX "suspensions_company_id_idx" ON "suspensions"("company_id");

CREATE INDEX "activity_company_id_idx" ON "activity"("company_id");

ALTER TABLE "suspensions" ADD CONSTRAINT "suspensions_account_id_fkey" FOREIGN KEY ("account_id") REFERENCES "accounts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "suspensions" ADD CONSTRAINT "suspensions_company_id_fkey" FOREIGN KEY ("company_id") REFERENCES "companies"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Text as a list's search box compares it: without case, accents, spaces or punctuation. It uses no
-- extension, so that pg_restore can work out the columns below with an empty search path.
CREATE FUNCTION fold(source text) RETURNS text LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN regexp_replace(
  translate(
    replace(replace(replace(
      lower(translate(normalize(coalesce(source, ''), NFKD), 'ÆŒØŁĐ', 'æœøłđ')),
    'æ', 'ae'), 'œ', 'oe'), 'ß', 'ss'),
    'øłđı', 'oldi'
  ),
  '[\s!-/:-@[-`{-~\u00ad\u02b9-\u036f\u200b-\u2027]', '', 'g'
);

ALTER TABLE accounts ADD COLUMN folded text NOT NULL
  GENERATED ALWAYS AS (fold(first_name || last_name) || ' ' || fold(display_name)) STORED;
ALTER TABLE companies ADD COLUMN folded text NOT NULL
  GENERATED ALWAYS AS (fold(name) || ' ' || fold(town) || ' ' || fold(postcode)) STORED;
ALTER TABLE jobs ADD COLUMN folded text NOT NULL
  GENERATED ALWAYS AS (fold(title) || ' ' || fold(location) || ' ' || fold(postcode)) STORED;
ALTER TABLE stories ADD COLUMN folded text NOT NULL
  GENERATED ALWAYS AS (fold(title) || ' ' || fold(content)) STORED;

-- One word, by its stem or as the start of a longer word.
CREATE FUNCTION word_query(word text) RETURNS tsquery
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE SET client_min_messages = warning AS $$
BEGIN
  RETURN CASE
    -- In a description it is nearly always the pronoun.
    WHEN word = 'it' THEN 'it:ABC'::tsquery
    WHEN length(word) < 3 THEN to_tsquery('simple', word)
    ELSE to_tsquery('english', word || ':*') || to_tsquery('simple', word || ':*')
  END;
END $$;

-- Matches every word, however a compound is spelt: "forklift", "fork-lift" or "fork lift". Only
-- parts and wholes that the site has seen are tried, which keeps the query short.
CREATE OR REPLACE FUNCTION search_query(source text) RETURNS tsquery
LANGUAGE plpgsql STABLE PARALLEL SAFE SET client_min_messages = warning SET enable_seqscan = off AS $$
DECLARE
  words text[] := string_to_array(search_text(source), ' ');
  singular text;
  other text;
  this_word tsquery;
  every_word tsquery := '';
BEGIN
  FOR at IN 1..cardinality(words) LOOP
    this_word := word_query(words[at]);
    FOREACH other IN ARRAY ARRAY[words[at - 1] || words[at], words[at] || words[at + 1]] LOOP
      IF other IS NOT NULL AND EXISTS (
        SELECT FROM search_words WHERE word BETWEEN rtrim(other, 's') AND other || 'zzz'
      ) THEN
        this_word := this_word || word_query(other);
      END IF;
    END LOOP;
    singular := regexp_replace(words[at], '(?<!s)s$', '');
    FOR cut IN 1..least(length(singular) - 2, 12) LOOP
      other := substr(singular, cut + 1);
      IF length(other) < 3 OR EXISTS (
        SELECT FROM search_words WHERE word BETWEEN other AND other || 's'
      ) THEN
        this_word := this_word || to_tsquery('simple', format(
          '%s <-> %s%s', left(singular, cut), other, CASE WHEN length(other) > 3 THEN ':*' END
        ));
      END IF;
    END LOOP;
    every_word := every_word && this_word;
  END LOOP;
  RETURN every_word;
END $$;

CREATE FUNCTION company_of_record(kind text, record_id text) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN CASE kind
    WHEN 'company' THEN record_id
    WHEN 'job' THEN (SELECT company_id FROM jobs WHERE id = record_id)
    WHEN 'story' THEN (SELECT company_id FROM stories WHERE id = record_id)
    WHEN 'application' THEN (SELECT company_id FROM applications WHERE id = record_id)
    WHEN 'claim' THEN (SELECT company_id FROM claims WHERE id = record_id)
  END;
END $$;

-- Roles change and records go, so each line of the log keeps how these stood.
CREATE FUNCTION stamp_activity() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  NEW.company_id :=
    coalesce(NEW.metadata ->> 'companyId', company_of_record(NEW.entity_type, NEW.entity_id));
  NEW.actor_role := (
    SELECT CASE WHEN is_admin OR NEW.action = 'account.admin_revoked' THEN 'admin'
      ELSE account_type::text END
    FROM accounts WHERE id = NEW.actor_id
  );
  RETURN NEW;
END $$;

CREATE TRIGGER stamp_activity BEFORE INSERT ON activity
FOR EACH ROW EXECUTE FUNCTION stamp_activity();

-- Somebody was an admin if the next change to their rights took them away, or none came and they are one.
UPDATE activity SET
  company_id = coalesce(metadata ->> 'companyId', company_of_record(entity_type, entity_id)),
  actor_role = (
    SELECT CASE WHEN coalesce((
      SELECT later.action = 'account.admin_revoked' FROM activity AS later
      WHERE later.entity_type = 'account' AND later.entity_id = accounts.id
        AND later.action IN ('account.admin_granted', 'account.admin_revoked')
        AND later.created_at >= activity.created_at
      ORDER BY later.created_at LIMIT 1
    ), is_admin) THEN 'admin' ELSE account_type::text END
    FROM accounts WHERE id = activity.actor_id
  )::"ActorRole";

UPDATE accounts SET age_changed_at = changes.latest
FROM (
  SELECT entity_id, max(created_at) AS latest FROM activity
  WHERE action = 'account.age_changed' GROUP BY entity_id
) AS changes
WHERE accounts.id = changes.entity_id;

UPDATE applications SET cv_withheld = true
WHERE id IN (SELECT entity_id FROM activity WHERE action = 'application.guardian_named');

UPDATE outbox SET kind = 'guardian-copy', on_failure = 'guardian-bounced'
WHERE sent_at IS NULL AND content ->> 'subject' LIKE 'Copy:%';

-- The UID that each invitation was sent with.
UPDATE messages
SET interview_uid = application_id || '-' || (extract(epoch FROM interview_at) * 1000)::bigint
WHERE interview_at IS NOT NULL;

UPDATE stories SET was_published = true
WHERE id IN (
  SELECT entity_id FROM activity WHERE action IN ('story.published', 'story.unpublished')
);

INSERT INTO suspensions (subject_id, company_id, title, text)
SELECT id, company_id, title, description FROM jobs WHERE suspended_at IS NOT NULL
UNION ALL
SELECT id, company_id, title, content FROM stories WHERE suspended_at IS NOT NULL;
