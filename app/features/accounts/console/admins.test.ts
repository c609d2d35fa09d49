import { expect, test } from "vitest";
import { createAccount, createAdmin } from "#tests/support/factories";
import { deleteAccount } from "~/features/privacy/delete-account.server";
import { db } from "~/platform/db.server";
import { suspend } from "~/features/moderation/suspend.server";
import { activeAdmin, grantAdmin, revokeAdmin } from "./admins.server";

const ways = {
  removed: revokeAdmin,
  suspended: (by: string, id: string) => suspend(by, "account", id, null, new Date()),
  deleted: deleteAccount,
};
const names = Object.keys(ways) as (keyof typeof ways)[];

test.each(names)("the last admin cannot be %s, and a suspended one does not count", async (way) => {
  const { id } = await createAdmin();
  await createAdmin({ suspendedAt: new Date() });

  await expect(ways[way](id, id)).rejects.toThrow("only admin");
  expect(await db().account.count({ where: activeAdmin })).toBe(1);
});

test.each(names.flatMap((first, index) => names.slice(index).map((second) => [first, second])))(
  "when two admins are %s and %s at once, one is left",
  async (first, second) => {
    const [one, other] = [await createAdmin(), await createAdmin()];

    const results = await Promise.allSettled([
      ways[first](other.id, one.id),
      ways[second](one.id, other.id),
    ]);

    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await db().account.count({ where: activeAdmin })).toBe(1);
  },
);

test.each([
  [{ ageBand: "young" }, "18 or over"],
  [{ suspendedAt: new Date() }, "suspended"],
] as const)("somebody with %j cannot be made an admin", async (fields, reason) => {
  const { id } = await createAccount(fields);
  await expect(grantAdmin(null, id)).rejects.toThrow(reason);
});
