import { expect, test } from "vitest";
import {
  createAccount,
  createAdmin,
  createCompany,
  createEmployer,
} from "#tests/support/factories";
import { db } from "~/platform/db.server";
import { findUninvited, inviteInBulk } from "./invite-in-bulk.server";
import { inviteToClaim } from "./invite-to-claim.server";

const nextIds = async () => (await findUninvited(new Date())).next.map(({ id }) => id);

test("only a public page that nobody has, wants or was offered is invited", async () => {
  const [admin, sam] = [await createAdmin(), await createAccount()];
  const email = "office@example.com";
  const due = await createCompany({ email });
  await createCompany({ email: null });
  await createCompany({ email, suspendedAt: new Date() });
  await createCompany({ email, deletedAt: new Date() });
  await createEmployer({ email });
  const wanted = await createCompany({ email });
  await db().claim.create({ data: { companyId: wanted.id, claimantId: sam.id, email } });
  await inviteToClaim(
    admin.id,
    (await createCompany({ email })).id,
    "other@example.com",
    new Date(),
  );

  expect(await findUninvited(new Date())).toEqual({
    next: [{ id: due.id, name: due.name, email, invitedAt: null }],
    reachable: 1,
    withoutAddress: 1,
    sharing: [],
  });
});

test("two admins who send the same batch invite each once, and nobody whom they did not see", async () => {
  const admin = await createAdmin();
  await db().company.createMany({
    data: Array.from({ length: 103 }, (_, index) => ({
      name: `Works ${index}`,
      slug: `works-${index}`,
      email: `works${index}@example.com`,
      review: "approved",
    })),
  });
  const seen = await nextIds();
  const counts = await Promise.all([1, 2].map(() => inviteInBulk(admin.id, seen, new Date())));

  expect(counts.sort()).toEqual([0, 100]);
  expect(await db().outboxMail.count()).toBe(100);
  expect(await nextIds()).toHaveLength(3);
});
