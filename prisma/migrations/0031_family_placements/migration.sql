ALTER TABLE placements
  ALTER COLUMN pupil_id DROP NOT NULL,
  ALTER COLUMN company_id DROP NOT NULL,
  ADD COLUMN found_by_family BOOLEAN NOT NULL DEFAULT false,
  ADD COLUMN host_name TEXT,
  ADD COLUMN host_contact TEXT,
  ADD COLUMN host_email CITEXT,
  ADD COLUMN host_link INTEGER NOT NULL DEFAULT 0,
  ADD COLUMN hosts_again BOOLEAN,
  ADD COLUMN reflection TEXT,
  ADD COLUMN waiting_for TEXT,
  ADD COLUMN waiting_since TIMESTAMPTZ(3),
  ADD COLUMN asked_at TIMESTAMPTZ(3),
  ADD COLUMN chases INTEGER NOT NULL DEFAULT 0,
  ADD CONSTRAINT placements_have_a_host CHECK (company_id IS NOT NULL OR host_name IS NOT NULL);

CREATE INDEX placements_host_email_idx ON placements (host_email);

ALTER TABLE agreements ADD COLUMN on_paper BOOLEAN NOT NULL DEFAULT false;
