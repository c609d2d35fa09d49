// What a restore must not undo. It runs while the live tables and the restored ones are side by side.
import type pg from "pg";
import { deletionActions } from "~/features/restore/delete-again.server";
import { stagingSchema } from "./staging-schema";

/**
 * Copies the deletions that only the live site's log has, so that a later restore knows of them too.
 * Gives the ids of those entries.
 */
export async function carryDeletions(client: pg.Client): Promise<string[]> {
  // Its trigger would work out the actor's role and the company again, from records that have gone.
  await client.query(`ALTER TABLE ${stagingSchema}.activity DISABLE TRIGGER USER`);
  const { rows } = await client.query<{ id: string }>(
    `INSERT INTO ${stagingSchema}.activity
       (id, actor_id, actor_role, company_id, action, entity_type, entity_id, metadata, created_at)
     SELECT id, (SELECT id FROM ${stagingSchema}.accounts WHERE id = actor_id),
       actor_role::text::${stagingSchema}."ActorRole", company_id, action, entity_type, entity_id, metadata, created_at
     FROM public.activity WHERE action = ANY($1)
     ON CONFLICT (id) DO NOTHING RETURNING id`,
    [deletionActions],
  );
  await client.query(`ALTER TABLE ${stagingSchema}.activity ENABLE TRIGGER USER`);
  return rows.map(({ id }) => id);
}

/** Since the backup, any session may have been ended, any link spent, and any warning answered. */
export async function endSessions(client: pg.Client): Promise<void> {
  await client.query(`
    DELETE FROM ${stagingSchema}.sessions;
    DELETE FROM ${stagingSchema}.sign_in_requests;
    UPDATE ${stagingSchema}.accounts SET unused_warned_at = NULL WHERE unused_warned_at IS NOT NULL`);
}
