import { transaction } from "~/platform/db.server";

/** Gives each its own transaction. One that fails holds up no other, and fails the run at the end. */
export async function sendEach<Due>(due: Due[], send: (one: Due) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  for (const one of due) {
    await transaction(() => send(one)).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}
