import { expect, test } from "vitest";
import { createAccount, createAdmin, createCompany } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { db } from "~/platform/db.server";
import { remindAdmins } from "./remind-admins.server";

async function sentAfter(...times: string[]) {
  await Promise.all(times.map((time) => remindAdmins(new Date(time))));
  return db().outboxMail.count();
}

test("admins hear once a day while anything waits, however many servers run", async () => {
  const admin = await createAdmin();
  await Promise.all([createAdmin(), createAdmin({ suspendedAt: new Date() }), createAccount()]);
  expect(await sentAfter("2027-06-30T09:05Z"), "nothing is waiting").toBe(0);

  const { id } = await createCompany({ review: "pending" });
  expect(await sentAfter("2027-07-01T06:59Z"), "before eight in London").toBe(0);
  expect(await sentAfter("2027-07-01T07:05Z", "2027-07-01T07:05Z")).toBe(2);
  expect(await sentAfter("2027-07-01T22:05Z")).toBe(2);
  expect(await sentAfter("2027-07-02T15:05Z"), "after missing the morning").toBe(4);
  const { text, links } = await waitForMail(admin.email, "1 thing is waiting");
  expect(text).toContain("1 new company to approve or reject");
  expect(links.map((link) => new URL(link).searchParams.get("returnTo"))).toEqual([
    "/admin/companies?show=waiting",
    "/admin",
  ]);

  await db().company.update({ where: { id }, data: { review: "approved" } });
  expect(await sentAfter("2027-07-03T09:05Z")).toBe(4);
});
