import { expect, test } from "vitest";
import { createApplication, createJob } from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { countToday } from "./count-today.server";

test("the tallies stay exact and few, however many people apply and leave at once", async () => {
  const { id: jobId } = await createJob();
  const sent = await Promise.all(Array.from({ length: 8 }, () => createApplication({ jobId })));
  await Promise.all([
    ...sent.slice(0, 3).map(({ id }) => db().application.delete({ where: { id } })),
    db().application.update({ where: { id: sent[7].id }, data: { appliedAt: new Date(0) } }),
  ]);
  await createApplication({ jobId });

  expect(await countToday(new Date())).toMatchObject({ people: 9, applications: 6, jobs: 1 });
  expect(await db().$queryRaw`SELECT count FROM tallies ORDER BY count`).toEqual(
    [1, 5, 9].map((count) => ({ count })),
  );
});
