import { expect, test } from "vitest";
import { createAccount, createJob } from "#tests/support/factories";
import { transaction } from "~/platform/db.server";
import { takeNews } from "./take-news.server";

test("of several transactions that reach for the same job at once, one gets it", async () => {
  const account = await createAccount();
  const job = await createJob();
  const alert = { accountId: account.id, id: "any", companyId: null };

  const taken = await Promise.all(
    [1, 2, 3, 4, 5].map(() => transaction(() => takeNews(alert, [job.id], new Date()))),
  );
  expect(taken.flatMap(({ jobs }) => jobs.map(({ id }) => id))).toEqual([job.id]);
});

test("a job that is hidden after the morning's search has found it is not news", async () => {
  const alert = { accountId: (await createAccount()).id, id: "any", companyId: null };
  const [hidden, open] = [await createJob({ suspendedAt: new Date() }), await createJob()];
  const { jobs } = await takeNews(alert, [hidden.id, open.id], new Date());
  expect(jobs.map(({ id }) => id)).toEqual([open.id]);
});
