import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createCompany,
  createEmployer,
} from "#tests/support/factories";
import { UserError } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { appointOwner } from "./appoint-owner.server";

const now = new Date();

test("claims that were waiting are rejected", async () => {
  const [admin, heir, rival] = [await createAdmin(), await createAccount(), await createAccount()];
  const { id: companyId } = await createCompany();
  await db().claim.create({ data: { companyId, claimantId: rival.id, email: rival.email } });

  await appointOwner(admin.id, companyId, heir.email, now);

  expect(await db().membership.findMany()).toMatchObject([{ accountId: heir.id, role: "owner" }]);
  expect(await db().claim.findMany()).toMatchObject([{ status: "rejected" }]);
});

test.each([
  ["a stranger", async () => ({ email: "nobody@example.com" })],
  ["a child", () => createAccount({ ageBand: "young" })],
  ["somebody suspended", () => createAccount({ suspendedAt: now })],
  ["another company's owner", () => createEmployer()],
])("%s cannot be given a company", async (_, makeHeir) => {
  const [admin, company, heir] = [await createAdmin(), await createCompany(), await makeHeir()];
  const appointing = appointOwner(admin.id, company.id, heir.email, now);
  await expect(appointing).rejects.toThrow(UserError);
  await expect(appointing).rejects.toMatchObject({ field: "email" });
});
