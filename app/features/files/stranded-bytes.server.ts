import { db, inTransaction } from "~/platform/db.server";
import { defineTask } from "~/platform/queue.server";
import { storage } from "~/platform/storage/storage.server";

// Bytes are stored before their row is written, so a crash between the two would strand them. The
// store is not purged against the table, because with the wrong database that would erase every CV.

interface StoredCopy {
  /** Its name in the row's `keys`. */
  copy: string;
  key: string;
}

/** Longer than any upload can take. */
const checkAfterSeconds = 60 * 60;

export const eraseIfStranded = defineTask<StoredCopy>(
  "erase-if-stranded",
  async ({ copy, key }) => {
    const [row] = await db().$queryRaw<unknown[]>`
    SELECT 1 FROM files WHERE keys ->> ${copy}::text = ${key} LIMIT 1`;
    if (!row) await (await storage()).remove([key]);
  },
);

/** Call before storing bytes. They are erased later unless a row has their key by then. */
export function expectRecord(stored: StoredCopy): Promise<void> {
  // A crash would take back the row and the check, but not the bytes.
  if (inTransaction()) throw new Error("Store a file before the transaction that attaches it");
  return eraseIfStranded.enqueue(stored, checkAfterSeconds);
}
