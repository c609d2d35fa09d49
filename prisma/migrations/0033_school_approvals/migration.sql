-- A school's approval, and what it copied from a paper form, outlast the account of whoever gave it.
ALTER TABLE agreements ALTER COLUMN account_id DROP NOT NULL, ALTER COLUMN email DROP NOT NULL;
ALTER TABLE care_notes ALTER COLUMN author_id DROP NOT NULL;
