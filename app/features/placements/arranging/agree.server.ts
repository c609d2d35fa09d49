import { fullName, isChild, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { AgreeingParty, VouchingParty } from "~/generated/prisma/enums";
import { Conflict, Forbidden } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { placementToChange, refuseUnless, type OwnPlacement } from "../find-placement.server";
import type { Placement } from "../load-placement.server";
import { updateConfirmation } from "../move-placement.server";
import type { Party } from "../placement";
import { nextSteps } from "../steps";
import { askSchoolToApprove } from "../telling/ask-next.server";
import { isInsured } from "../terms";

/** Keeps who agreed, when, and a copy of the terms, which must be the ones that they were shown. */
export async function recordAgreement(
  actor: Actor,
  placement: Placement,
  party: AgreeingParty,
  revision: number | undefined,
  now: Date,
  signedOnPaperBy?: string,
): Promise<void> {
  const { id, host, proposal, revision: current } = placement;
  const { terms, agreed } = proposal ?? placement;
  if (!terms || revision !== current) {
    throw new Conflict(
      `${host.name} has changed the details since you opened this page. Read them again before you agree.`,
      { amend: { revision: String(current) } },
    );
  }
  if (agreed.includes(party) || !isInsured(terms)) return;
  const name = signedOnPaperBy ?? fullName(actor);
  // It is the person who is vouched for, so that outlasts a change of terms.
  const earlier = placement.agreements.findLast(
    (each) => each.vouchedBy && !each.onPaper && each.accountId === actor.id && each.name === name,
  );
  await db().agreement.createMany({
    data: {
      placementId: id,
      party,
      accountId: actor.id,
      email: actor.email,
      name: party === "pupil" ? null : name,
      terms,
      proposed: proposal !== null,
      onPaper: signedOnPaperBy !== undefined,
      vouchedBy: signedOnPaperBy ? "teacher" : earlier?.vouchedBy,
      createdAt: now,
    },
  });
  await recordActivity(actor.id, "application.terms_agreed", id, { party, revision });
}

/** Why this adult cannot answer for the pupil, if they cannot. */
export function obstacleToAnswering(actor: Actor, placement: OwnPlacement): string | null {
  const { viewpoint, unnamed } = placement;
  if (viewpoint === "employer" && isChild(actor))
    return "Your account says that you are under 18, so you cannot answer for the firm.";
  if (viewpoint !== "parent" && viewpoint !== "teacher") return null;
  if (isChild(actor))
    return "Your account says that you are under 18, so you cannot answer for them.";
  return unnamed.includes(viewpoint)
    ? "This address cannot answer for them, so they need to give another."
    : null;
}

/** As `placementToChange`, but only for somebody who can answer for the pupil. */
export async function placementToAnswer<Who extends Party>(
  actor: Actor,
  id: string,
  who: readonly Who[],
  now: Date,
): Promise<OwnPlacement<Who>> {
  const placement = await placementToChange(actor, id, who, now);
  const obstacle = obstacleToAnswering(actor, placement);
  if (obstacle) throw new Forbidden(obstacle);
  return placement;
}

export function refuseUnlessOpenToAgreement(placement: Placement): void {
  refuseUnless(placement.state === "arranging" || placement.state === "confirmed", placement);
  if (placement.terms && !isInsured(placement.terms)) {
    throw new Conflict(
      "The company's insurance does not cover the dates. We will write when it has put that right.",
    );
  }
}

export async function vouchFor(
  actor: Actor,
  id: string,
  consentId: string,
  vouchedBy: VouchingParty,
): Promise<void> {
  await db().agreement.updateMany({ where: { id: consentId }, data: { vouchedBy } });
  await recordActivity(actor.id, "application.consent_vouched", id);
}

/** A parent agrees here only to changes during the placement. Before it, they give consent. */
export function agree(
  actor: Actor,
  id: string,
  revision: number | undefined,
  now: Date,
  consentShown?: string,
): Promise<void> {
  return transaction(async () => {
    const placement = await placementToAnswer(actor, id, ["pupil", "parent", "teacher"], now);
    refuseUnlessOpenToAgreement(placement);
    const { viewpoint, proposal, foundByFamily, needed, steps, consent, vouching } = placement;
    const hasAgreed = (proposal ?? placement).agreed.includes(viewpoint);
    refuseUnless(
      needed.includes(viewpoint) && (viewpoint !== "parent" || proposal !== null),
      placement,
    );
    if (foundByFamily && !hasAgreed && !nextSteps(steps).some(({ key }) => key === viewpoint))
      throw new Conflict(
        "The school approves last, once the host has answered and there is consent.",
      );
    await recordAgreement(actor, placement, viewpoint, revision, now);
    // The roll can change, so what it vouched for is written down too.
    const isVouched = vouching && (vouching.isDone || consent?.id === consentShown);
    if (placement.isStaff && isVouched && consent && !consent.vouchedBy)
      await vouchFor(actor, id, consent.id, "teacher");
    const after = await updateConfirmation(actor.id, id, now);
    if (!hasAgreed) await askSchoolToApprove(after);
  });
}
