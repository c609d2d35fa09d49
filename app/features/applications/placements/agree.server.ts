import { fullName, isChild, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { AgreeingParty } from "~/generated/prisma/enums";
import { UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import {
  lockPlacement,
  nameOnAgreement,
  refuseUnless,
  type OwnPlacement,
  type Placement,
} from "./load-placement.server";
import { settle } from "./move-placement.server";
import type { Party } from "./placement";
import { isInsured } from "./terms";

/** Keeps who agreed, when, and a copy of the terms, which must be the ones that they were shown. */
export async function recordAgreement(
  actor: Actor,
  placement: Placement,
  party: AgreeingParty,
  revision: number | undefined,
  now: Date,
): Promise<void> {
  const { id, company, proposal } = placement;
  const { terms, agreed } = proposal ?? placement;
  const current = placement.placement?.revision;
  if (!terms || revision !== current) {
    throw new UserError(
      `${company.name} has changed the details since you opened this page. Read them again before you agree.`,
      { status: 409, amend: { revision: String(current) } },
    );
  }
  if (agreed.includes(party) || !isInsured(terms)) return;
  const name = fullName(actor);
  // It is the person who is vouched for, so that outlasts a change of terms.
  const earlier = placement.placement?.agreements.findLast(
    (each) => each.vouchedBy && each.accountId === actor.id && nameOnAgreement(each) === name,
  );
  await db().agreement.createMany({
    data: {
      applicationId: id,
      party,
      accountId: actor.id,
      email: actor.email,
      name: party === "pupil" ? null : name,
      terms,
      proposed: proposal !== null,
      vouchedBy: earlier?.vouchedBy,
      createdAt: now,
    },
  });
  await recordActivity(actor.id, "application.terms_agreed", id, { party, revision });
}

/** Why this adult cannot answer for the pupil, if they cannot. */
export function obstacleToAnswering(actor: Actor, placement: OwnPlacement): string | null {
  const { viewpoint, unnamed } = placement;
  if (viewpoint !== "parent" && viewpoint !== "teacher") return null;
  if (isChild(actor))
    return "Your account says that you are under 18, so you cannot answer for them.";
  return unnamed.includes(viewpoint)
    ? "This address cannot answer for them, so they need to give another."
    : null;
}

export async function lockToAgree(
  actor: Actor,
  id: string,
  who: Party[],
  now: Date,
): Promise<OwnPlacement> {
  const placement = await lockPlacement(actor, id, who, now);
  const obstacle = obstacleToAnswering(actor, placement);
  if (obstacle) throw new UserError(obstacle, { status: 403 });
  refuseUnless(placement.stage === "arranging" || placement.stage === "confirmed", placement);
  if (placement.terms && !isInsured(placement.terms)) {
    throw new UserError(
      "The company's insurance does not cover the dates. We will write when it has put that right.",
      { status: 409 },
    );
  }
  return placement;
}

/** A parent agrees here only to changes during the placement. Before it, they give consent. */
export function agree(
  actor: Actor,
  id: string,
  revision: number | undefined,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const placement = await lockToAgree(actor, id, ["pupil", "parent", "teacher"], now);
    const { viewpoint, proposal } = placement;
    refuseUnless(viewpoint !== "parent" || proposal !== null, placement);
    const party = viewpoint === "pupil" || viewpoint === "parent" ? viewpoint : "teacher";
    await recordAgreement(actor, placement, party, revision, now);
    await settle(actor.id, id, now);
  });
}
