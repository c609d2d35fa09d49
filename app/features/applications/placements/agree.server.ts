import { isChild, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { AgreeingParty } from "~/generated/prisma/enums";
import { Refusal } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import {
  lockPlacement,
  refuseUnless,
  type OwnPlacement,
  type Placement,
} from "./load-placement.server";
import { settle } from "./move-placement.server";
import type { ConsentInput } from "./placement-forms";
import { tell } from "./tell-everyone.server";
import { isInsured } from "./terms";

/** Keeps who agreed, when, and a copy of the terms, which must be the ones that they were shown. */
export async function recordAgreement(
  actor: Actor,
  placement: Placement,
  party: AgreeingParty,
  revision: number | undefined,
  now: Date,
): Promise<void> {
  const { id, terms, agreed, company } = placement;
  const current = placement.placement?.revision;
  if (!terms || revision !== current) {
    throw new Refusal(
      `${company.name} has changed the details since you opened this page. Read them again before you agree.`,
      { status: 409, amend: { revision: String(current) } },
    );
  }
  if (agreed.includes(party) || !isInsured(terms)) return;
  await db().agreement.createMany({
    data: {
      applicationId: id,
      party,
      accountId: actor.id,
      email: actor.email,
      terms,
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

async function lockToAgree(
  actor: Actor,
  id: string,
  who: AgreeingParty[],
  now: Date,
): Promise<OwnPlacement> {
  const placement = await lockPlacement(actor, id, who, now);
  const obstacle = obstacleToAnswering(actor, placement);
  if (obstacle) throw new Refusal(obstacle, { status: 403 });
  refuseUnless(placement.stage === "arranging" || placement.stage === "confirmed", placement);
  if (placement.terms && !isInsured(placement.terms)) {
    throw new Refusal(
      "The company's insurance does not cover the dates. We will write when it has put that right.",
      { status: 409 },
    );
  }
  return placement;
}

export function agree(
  actor: Actor,
  id: string,
  revision: number | undefined,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const placement = await lockToAgree(actor, id, ["pupil", "teacher"], now);
    await recordAgreement(
      actor,
      placement,
      placement.viewpoint === "pupil" ? "pupil" : "teacher",
      revision,
      now,
    );
    await settle(actor.id, id, now);
  });
}

/** A parent who has consented sends it again to change what the employer is told. */
export function consent(actor: Actor, id: string, input: ConsentInput, now: Date): Promise<void> {
  const { revision, isParent: _isParent, ...care } = input;
  return transaction(async () => {
    const placement = await lockToAgree(actor, id, ["parent"], now);
    await recordAgreement(actor, placement, "parent", revision, now);
    const note = { ...care, authorId: actor.id };
    await db().careNote.upsert({
      where: { applicationId: id },
      create: { applicationId: id, ...note },
      update: note,
      select: { applicationId: true },
    });
    await settle(actor.id, id, now);
    if (placement.stage !== "confirmed") return;
    await tell(placement, ["employer"], () => ({
      subject: "A parent has changed what you need to know",
      paragraphs: ["Please read the emergency contact and notes for this placement again."],
    }));
  });
}

/** For an adult whose account is being deleted. What they agreed to is then no longer confirmed. */
export async function forgetAgreements(accountId: string, now: Date): Promise<void> {
  const theirs = { accountId, party: { not: "pupil" } } as const;
  const agreed = await db().placement.findMany({
    where: { agreements: { some: theirs } },
    orderBy: { applicationId: "asc" },
    select: { applicationId: true },
  });
  for (const { applicationId } of agreed) {
    await lockRow("applications", applicationId);
    await db().agreement.deleteMany({ where: { applicationId, ...theirs } });
    await settle(null, applicationId, now);
  }
}
