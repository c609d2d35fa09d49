import { expect, test } from "vitest";
import { createAccount, createAdmin, createSession } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { db } from "~/platform/db.server";
import { changeAddress } from "./change-email-address.server";

test("whoever has the old address is signed out and told, and cannot change it back", async () => {
  const [admin, sam] = [await createAdmin(), await createAccount()];
  await createSession(sam);
  await db().emailChange.create({
    data: { accountId: sam.id, email: "x@example.com", tokenHash: "x", expiresAt: new Date() },
  });

  await changeAddress(admin.id, sam.id, "new@example.com");

  expect([await db().session.count(), await db().emailChange.count()]).toEqual([0, 0]);
  expect((await waitForMail(sam.email, "has changed")).text).not.toContain("new@example.com");
  expect((await waitForMail("new@example.com")).link).toContain("/login");
});

test("another account's address is refused, in any letter case", async () => {
  const [admin, sam] = [await createAdmin({ email: "Ada@Example.com" }), await createAccount()];
  await expect(changeAddress(admin.id, sam.id, "ada@example.com")).rejects.toThrow(
    "Another account",
  );
});
