import { expect, test } from "vitest";
import { createAccount, createAdmin, createCompany, createMember } from "#tests/support/factories";
import { waitForMail } from "#tests/support/mailbox";
import { UserError } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { approveClaim, rejectClaim } from "./decide-claim.server";

const now = new Date();

function confirmedClaim(claimant: { id: string }, company: { id: string }) {
  const email = "office@works.example.com";
  return db().claim.create({
    data: { claimantId: claimant.id, companyId: company.id, email, emailConfirmedAt: now },
  });
}

async function approveAtOnce(claims: { id: string }[]) {
  const admins = await Promise.all(claims.map(() => createAdmin()));
  const results = await Promise.allSettled(
    claims.map(({ id }, index) => approveClaim(admins[index]!.id, id, null, now)),
  );
  return results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
}

const statuses = async () => (await db().claim.findMany()).map(({ status }) => status).sort();

test("two admins approving rival claims at once leave exactly one owner", async () => {
  const company = await createCompany();
  const rivals = [await createAccount(), await createAccount()];
  const claims = await Promise.all(rivals.map((rival) => confirmedClaim(rival, company)));

  expect(await approveAtOnce(claims)).toEqual([expect.any(UserError)]);

  const owners = await db().membership.findMany({ include: { account: true } });
  expect(owners).toMatchObject([{ role: "owner", account: { accountType: "business" } }]);
  expect(await statuses()).toEqual(["approved", "rejected"]);
  const loser = rivals.find(({ id }) => id !== owners[0]!.accountId)!;
  expect(await db().account.count({ where: { id: loser.id, accountType: "personal" } })).toBe(1);
  await waitForMail(owners[0]!.account.email, "is approved");
  await waitForMail(loser.email, "was not approved");
});

test("one person's two claims, approved at once, give them one company", async () => {
  const sam = await createAccount();
  const companies = [await createCompany(), await createCompany()];
  const claims = await Promise.all(companies.map((company) => confirmedClaim(sam, company)));

  expect(await approveAtOnce(claims)).toEqual([expect.any(UserError)]);
  expect(await statuses()).toEqual(["approved", "withdrawn"]);
});

type Claim = Awaited<ReturnType<typeof confirmedClaim>>;
const changeClaimant = (data: object) => (claim: Claim) =>
  db().account.update({ where: { id: claim.claimantId }, data });

test.each<[string, (claim: Claim) => Promise<unknown>]>([
  ["not confirmed", () => db().claim.updateMany({ data: { emailConfirmedAt: null } })],
  ["account is suspended", changeClaimant({ suspendedAt: now })],
  ["18 or over", changeClaimant({ ageBand: "young" })],
  ["company is suspended", () => db().company.updateMany({ data: { suspendedAt: now } })],
  ["already claimed", async () => createMember(await db().company.findFirstOrThrow(), "owner")],
])("approval is refused with %j, and changes nothing", async (message, change) => {
  const claim = await confirmedClaim(await createAccount(), await createCompany());
  await change(claim);

  await expect(approveClaim((await createAdmin()).id, claim.id, null, now)).rejects.toThrow(
    message,
  );
  expect(await statuses()).toEqual(["pending"]);
  expect(await db().membership.count({ where: { accountId: claim.claimantId } })).toBe(0);
  expect(await db().activity.count()).toBe(0);
});

test("a rejection needs a reason, which is emailed and not logged", async () => {
  const [sam, admin] = [await createAccount(), await createAdmin()];
  const { id, companyId } = await confirmedClaim(sam, await createCompany());

  await expect(rejectClaim(admin.id, id, null, now)).rejects.toMatchObject({ field: "reason" });
  await rejectClaim(admin.id, id, "They have not heard of you.", now);

  expect((await waitForMail(sam.email)).text).toContain("They have not heard of you.");
  const entries = await db().activity.findMany({ select: { action: true, metadata: true } });
  expect(entries).toEqual([{ action: "claim.rejected", metadata: { companyId } }]);
  await expect(approveClaim(admin.id, id, null, now)).rejects.toThrow("already been decided");
});
