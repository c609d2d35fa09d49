import { expect, test } from "vitest";
import { expectDemoAccounts } from "#tests/support/demo-accounts";
import { openJob } from "~/features/jobs/visibility.server";
import { publicStory } from "~/features/stories/visibility.server";
import { db } from "~/platform/db.server";
import { seed } from "../../prisma/seed/seed";

test("a benchmark gets its stated numbers", { timeout: 180_000 }, async () => {
  await seed({ scale: 1 });
  await expectDemoAccounts();
  expect(await db().company.count({ where: { isListed: true } })).toBe(500);
  expect(await db().job.count({ where: openJob(new Date()) })).toBe(2000);
  expect(await db().story.count({ where: publicStory(new Date()) })).toBe(1000);
  expect(await db().application.count()).toBe(20_000);
});
