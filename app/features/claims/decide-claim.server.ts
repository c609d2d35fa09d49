import { lockProfile } from "~/features/companies/profile/find-profile.server";
import { addMember } from "~/features/companies/team/join-team.server";
import { mailFromAdmins, sendMail } from "~/features/notifications/send-mail.server";
import { Conflict, found, UserError } from "~/lib/errors";
import { db, lockByName, lockRow, transaction } from "~/platform/db.server";
import { closeClaim } from "./close-claim.server";
import { findClaim } from "./review-claims.server";

interface Parties {
  claimant: { email: string };
  company: { name: string };
}

const alreadyDecided = "This claim has already been decided or withdrawn.";

/** Makes the claimant the owner, and ends every claim that this rules out. */
export function approveClaim(
  adminId: string,
  id: string,
  reason: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    // An approval also closes claims to other companies, so two at once could wait for each other.
    await lockByName("claim-approvals");
    const { claimant, company } = found(await findClaim(id));
    await lockRow("accounts", claimant.id);
    await lockProfile(company.id);

    const { obstacle } = found(await findClaim(id));
    const approved = await closeClaim(adminId, id, { status: "approved", reason }, now);
    if (!approved) throw new Conflict(alreadyDecided);
    if (obstacle) throw new Conflict(obstacle);

    await addMember(company.id, claimant.id, "owner");
    await closeOpenClaims(adminId, company.id, claimant.id, now);
    await sendMail({
      to: claimant.email,
      kind: "claim-approved",
      subject: `Your claim to ${company.name} is approved`,
      paragraphs: [
        "You are now the owner of its page, and your account is a company account. You can edit the page, post jobs and stories, and invite colleagues.",
      ],
      quote: reason ?? undefined,
      action: { label: "Open your dashboard", path: "/dashboard" },
    });
  });
}

export function rejectClaim(
  adminId: string,
  id: string,
  reason: string | null,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const claim = found(await findClaim(id));
    if (!reason) {
      throw new UserError("Give a reason. We will email it to the claimant.", { field: "reason" });
    }
    const rejected = await closeClaim(adminId, id, { status: "rejected", reason }, now);
    if (!rejected) throw new Conflict(alreadyDecided);
    await tellRejected(claim, reason);
  });
}

/** For a company that has just gained an owner. Call it in the same transaction. */
export async function closeOpenClaims(
  adminId: string,
  companyId: string,
  ownerId: string,
  now: Date,
): Promise<void> {
  await db().ownerInvitation.deleteMany({ where: { companyId } });
  const ownersClaims = await db().claim.findMany({
    where: { claimantId: ownerId, status: "pending" },
    select: { id: true, companyId: true },
  });
  const withdrawn = {
    status: "withdrawn",
    reason: "You now own another company, and an account can have only one.",
  } as const;
  for (const claim of ownersClaims) {
    // An admin can hand the company to one of its claimants without approving their claim.
    const ending = claim.companyId === companyId ? ({ status: "approved" } as const) : withdrawn;
    await closeClaim(adminId, claim.id, ending, now);
  }

  const reason =
    "Somebody else now looks after this page. If they are a colleague, ask them to invite you.";
  await rejectOpenClaims(adminId, companyId, reason, now);
}

/** Ends every pending claim to a company, and tells each claimant why. Call it in a transaction. */
async function rejectOpenClaims(
  actorId: string,
  companyId: string,
  reason: string,
  now: Date,
): Promise<void> {
  const open = await db().claim.findMany({
    where: { companyId, status: "pending" },
    include: { company: { select: { name: true } }, claimant: { select: { email: true } } },
  });
  for (const claim of open) {
    if (await closeClaim(actorId, claim.id, { status: "rejected", reason }, now)) {
      await tellRejected(claim, reason);
    }
  }
}

/** For a company that is being deleted. */
export async function deleteClaims(actorId: string, companyId: string, now: Date): Promise<void> {
  await rejectOpenClaims(actorId, companyId, "Its page has been taken off the site.", now);
  await db().claim.deleteMany({ where: { companyId } });
  await db().ownerInvitation.deleteMany({ where: { companyId } });
}

function tellRejected({ claimant, company }: Parties, reason: string): Promise<void> {
  return mailFromAdmins(claimant, {
    kind: "claim-rejected",
    subject: `Your claim to ${company.name} was not approved`,
    paragraphs: ["We have reviewed your claim, and could not approve it. This is why:"],
    quote: reason,
    action: { label: "See your claims", path: "/account/claims" },
    footnote: "If you think that we have got this wrong, reply to this email.",
  });
}
