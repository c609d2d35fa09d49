import pg from "pg";
import { vi } from "vitest";

/** The SQL that the site sends to the database while the work is done. */
export async function queriesDuring(work: () => Promise<unknown>) {
  const query = vi.spyOn(pg.Client.prototype, "query");
  try {
    await work();
    return query.mock.calls.map(([sent]) => (typeof sent === "string" ? sent : sent.text));
  } finally {
    query.mockRestore();
  }
}
