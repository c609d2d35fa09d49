import { expect, test } from "vitest";
import { createAccount, createAdmin, createEmployer } from "#tests/support/factories";
import { changeAccountType } from "./change-account-type.server";

test("a child cannot be given a business account", async () => {
  const [admin, child] = [await createAdmin(), await createAccount({ ageBand: "school" })];
  await expect(changeAccountType(admin.id, child.id, "business")).rejects.toThrow("18 or over");
});

test("somebody on a team keeps their business account", async () => {
  const [admin, erin] = [await createAdmin(), await createEmployer()];
  await expect(changeAccountType(admin.id, erin.id, "personal")).rejects.toThrow(erin.company.name);
});
