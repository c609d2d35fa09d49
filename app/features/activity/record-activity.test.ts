import { expect, test } from "vitest";
import { createAccount } from "#tests/support/factories";
import { db, transaction } from "~/platform/db.server";
import { recordActivity } from "./record-activity.server";

test("an entry says who did what to which record, unless its change is undone", async () => {
  const { id } = await createAccount();
  await recordActivity(id, "job.published", "job1", { relisted: true });
  const undone = transaction(async () => {
    await recordActivity(id, "job.closed", "job1");
    throw new Error("undone");
  });
  await expect(undone).rejects.toThrow("undone");

  expect(await db().activity.findMany()).toMatchObject([
    {
      actorId: id,
      action: "job.published",
      entityType: "job",
      entityId: "job1",
      metadata: { relisted: true },
    },
  ]);
});
