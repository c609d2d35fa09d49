import { expect, test } from "vitest";
import { createAccount, createJob } from "#tests/support/factories";
import { transaction } from "~/platform/db.server";
import { takeNews } from "./take-news.server";

test("of several transactions that reach for the same job at once, one gets it", async () => {
  const account = await createAccount();
  const job = await createJob();
  const alert = { accountId: account.id, account, search: "", companyId: null, knownIds: [] };

  const taken = await Promise.all(
    [1, 2, 3, 4, 5].map(() => transaction(() => takeNews(alert, new Date()))),
  );
  expect(taken.flatMap(({ jobs }) => jobs.map(({ id }) => id))).toEqual([job.id]);
});
