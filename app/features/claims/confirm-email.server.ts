import { fullName, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { day } from "~/lib/dates";
import { Conflict, found } from "~/lib/errors";
import { withQuery } from "~/lib/href";
import { db, transaction, type Prisma } from "~/platform/db.server";
import { enforceLimit, type Limit } from "~/platform/rate-limit.server";
import { hashToken, randomToken } from "~/platform/tokens.server";
import { confirmationDays } from "./claim";

/** A claimant may type anybody's address, so neither end can be used to flood an inbox. */
const perClaimant: Limit = { name: "claim-mail-from", points: 5, seconds: day / 1000 };
const perAddress: Limit = { name: "claim-mail-to", points: 10, seconds: day / 1000 };

/** Sends a link to the claim's work address. Any earlier link stops working. */
export function sendConfirmation(actor: Actor, claimId: string, now: Date): Promise<void> {
  return transaction(async () => {
    const { email, status, emailConfirmedAt, company } = found(
      await db().claim.findUnique({
        where: { id: claimId, claimantId: actor.id },
        include: { company: { select: { name: true } } },
      }),
    );
    if (status !== "pending" || emailConfirmedAt) {
      throw new Conflict("This claim does not need a link any more.");
    }
    const tooMany = "We have sent a lot of claim emails today. Please try again tomorrow.";
    await enforceLimit(perClaimant, actor.id, tooMany);
    await enforceLimit(perAddress, email, tooMany);

    const token = randomToken();
    const expiresAt = new Date(now.getTime() + confirmationDays * day);
    await db().claim.update({
      where: { id: claimId },
      data: { tokenHash: hashToken(token), tokenExpiresAt: expiresAt },
    });
    await sendMail({
      to: email,
      kind: "claim-confirmation",
      subject: `Confirm your claim to ${company.name}`,
      paragraphs: [
        `${fullName(actor)} (${actor.email}) has asked to look after the page of ${company.name}, and gave this as their work address.`,
        `If that is you, confirm it within ${confirmationDays} days. An admin will then review the claim.`,
      ],
      action: { label: "Confirm this address", path: withQuery("/claims/confirm", { token }) },
      footnote: "If it is not you, do nothing. The claim cannot be approved without this.",
      expiresAt,
    });
  });
}

const linkFields = {
  id: true,
  email: true,
  emailConfirmedAt: true,
  company: { select: { name: true } },
  claimant: { select: { firstName: true, lastName: true, email: true } },
} satisfies Prisma.ClaimSelect;

export type LinkedClaim = Prisma.ClaimGetPayload<{ select: typeof linkFields }>;

/** The pending claim that a link is for. Looking changes nothing, since mail scanners look too. */
export function findClaimByLink(token: string, now: Date): Promise<LinkedClaim | null> {
  return db().claim.findUnique({
    where: { tokenHash: hashToken(token), tokenExpiresAt: { gt: now }, status: "pending" },
    select: linkFields,
  });
}

/** The link works on any device, because the work inbox may not be where the claim was made. */
export function confirmEmail(token: string, now: Date): Promise<void> {
  return transaction(async () => {
    const { id } = found(await findClaimByLink(token, now));
    const { count } = await db().claim.updateMany({
      where: { id, emailConfirmedAt: null },
      data: { emailConfirmedAt: now },
    });
    if (count > 0) await recordActivity(null, "claim.confirmed", id);
  });
}
