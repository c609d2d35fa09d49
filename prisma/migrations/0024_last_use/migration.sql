ALTER TABLE accounts
  ADD COLUMN last_used_at TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
  ADD COLUMN unused_warned_at TIMESTAMPTZ(3);

-- The latest sign of each. Whoever has signed in since and left none is still warned first.
UPDATE accounts SET last_used_at = greatest(
  created_at,
  (SELECT max(created_at) FROM sessions WHERE account_id = accounts.id),
  (SELECT max(created_at) FROM activity WHERE actor_id = accounts.id),
  (SELECT max(created_at) FROM saved_jobs WHERE account_id = accounts.id),
  (SELECT max(created_at) FROM alerts WHERE account_id = accounts.id),
  (SELECT updated_at FROM cvs WHERE account_id = accounts.id)
);
