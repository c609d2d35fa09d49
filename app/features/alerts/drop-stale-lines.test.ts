import { expect, test } from "vitest";
import { createAccount, createCompany, createJob, createStory } from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { dropStaleLines } from "./drop-stale-lines.server";

test("a waiting digest loses what has closed, been hidden or been deleted, and nothing else", async () => {
  const suspendedAt = new Date();
  const { id: companyId } = await createCompany({ suspendedAt });
  const jobPath = async (fields = {}) => `/job/${(await createJob(fields)).id}`;
  const storyPath = async (fields = {}) => `/news/${(await createStory(fields)).slug}`;
  const live = [await jobPath(), await storyPath(), "/account/applications"];
  const stale = [
    await jobPath({ state: "closed" }),
    await jobPath({ suspendedAt }),
    await jobPath({ companyId }),
    await storyPath({ suspendedAt }),
    await storyPath({ companyId }),
    "/job/deleted",
  ];
  const { id: accountId } = await createAccount({ mailFrequency: "daily" });
  await db().digestItem.createMany({
    data: [...live, ...stale].map((path) => ({ accountId, path, text: "News" })),
  });

  await dropStaleLines(new Date());
  const left = await db().digestItem.findMany();
  expect(left.map(({ path }) => path).sort()).toEqual(live.sort());
});
