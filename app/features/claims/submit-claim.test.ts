import { expect, test } from "vitest";
import { createAccount, createCompany, createEmployer } from "#tests/support/factories";
import { mailTo, waitForMail } from "#tests/support/mailbox";
import type { Actor } from "~/features/accounts/account";
import { day } from "~/lib/dates";
import { NotFound } from "~/lib/errors";
import { db } from "~/platform/db.server";
import { confirmEmail, findClaimByLink, sendConfirmation } from "./confirm-email.server";
import { submitClaim } from "./submit-claim.server";
import { withdrawClaim } from "./withdraw-claim.server";

const email = "sam@works.example.com";
const now = new Date();
const claim = (actor: Actor, { slug }: { slug: string }) =>
  submitClaim(actor, slug, { email, message: null }, now);
const tokenIn = ({ link }: { link: string }) => new URL(link).searchParams.get("token")!;

test("five claims at once make one, and one email", async () => {
  const [sam, company] = [await createAccount(), await createCompany()];
  const results = await Promise.all([1, 2, 3, 4, 5].map(() => claim(sam, company)));

  expect(results.filter(({ alreadyPending }) => !alreadyPending)).toHaveLength(1);
  expect(await db().claim.count()).toBe(1);
  expect(await db().outboxMail.count()).toBe(1);
});

test("only an adult with no company may claim, and only a public company with no owner", async () => {
  const [company, employer, sam] = [
    await createCompany(),
    await createEmployer(),
    await createAccount(),
  ];

  await expect(claim(await createAccount({ ageBand: "young" }), company)).rejects.toThrow("18 or");
  await expect(claim(await createAccount({ ageBand: null }), company)).rejects.toThrow("age group");
  await expect(claim(employer, company)).rejects.toThrow("only one company");
  await expect(claim(sam, employer.company)).rejects.toThrow("This company is already claimed.");
  await expect(claim(sam, await createCompany({ suspendedAt: now }))).rejects.toThrow(NotFound);
  expect(await db().claim.count()).toBe(0);
});

test("a link lasts a week, and a new one replaces it", async () => {
  const sam = await createAccount();
  const { id } = await claim(sam, await createCompany());
  const first = tokenIn(await waitForMail(email));
  await expect(confirmEmail(first, new Date(+now + 7 * day))).rejects.toThrow(NotFound);
  await expect(sendConfirmation(await createAccount(), id, now)).rejects.toThrow(NotFound);

  await sendConfirmation(sam, id, now);
  await expect.poll(() => mailTo(email)).toHaveLength(2);
  const second = (await mailTo(email)).map(tokenIn).find((token) => token !== first)!;
  expect(await findClaimByLink(first, now)).toBeNull();
  await confirmEmail(second, now);
  expect(await db().claim.findFirst()).toMatchObject({ emailConfirmedAt: now });
});

test("a withdrawn claim's link is dead, and claiming again cannot flood an inbox", async () => {
  const [sam, company] = [await createAccount(), await createCompany()];
  for (let round = 0; round < 5; round++) {
    const { id } = await claim(sam, company);
    await expect(withdrawClaim(await createAccount(), id, now)).rejects.toThrow(NotFound);
    await withdrawClaim(sam, id, now);
  }

  expect(await findClaimByLink(tokenIn(await waitForMail(email)), now)).toBeNull();
  await expect(claim(sam, company)).rejects.toMatchObject({ status: 429 });
  expect(await db().claim.count({ where: { status: "pending" } })).toBe(0);
});
