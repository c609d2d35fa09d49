import { transaction } from "~/platform/db.server";

/**
 * Gives each its own transaction, with `prepare` just before it. One that fails holds up no other,
 * and fails the run at the end.
 */
export async function sendEach<Due>(
  due: Iterable<Due> | AsyncIterable<Due>,
  send: (one: Due) => Promise<void>,
  prepare?: (one: Due) => Promise<unknown>,
): Promise<void> {
  const failures: unknown[] = [];
  for await (const one of due) {
    try {
      await prepare?.(one);
      await transaction(() => send(one));
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
