import { type Actor, type AgeBand, isOldEnough } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { found, Refusal } from "~/lib/errors";
import { db, takeTurn, transaction } from "~/platform/db.server";
import { withinLimit } from "~/platform/rate-limit.server";
import type { ApplicationInput } from "./application-forms";
import { barrierMessages } from "./barrier";
import { discardDraft } from "./drafts.server";
import { findOpening, type Opening } from "./find-opening.server";
import { type Parties, partiesFields, tellApplicant, tellTeam } from "./tell.server";

const dailyLimit = { name: "applications", points: 30, seconds: 24 * 60 * 60 };

function needed<T>(value: T | null | undefined, field: string, message: string): T {
  if (!value) throw new Refusal(message, { field });
  return value;
}

/** Saves what the form asked for because the profile lacked it, and any marketing consent. */
async function completeProfile(actor: Actor, input: ApplicationInput, now: Date): Promise<AgeBand> {
  const firstName = needed(
    actor.firstName || input.firstName,
    "firstName",
    "Enter your first name.",
  );
  const lastName = needed(actor.lastName || input.lastName, "lastName", "Enter your last name.");
  const ageBand = needed(actor.ageBand ?? input.ageBand, "ageBand", "Choose your age group.");
  const marketingConsentAt = input.marketing && ageBand === "adult" ? now : undefined;
  await db().account.update({
    where: { id: actor.id },
    data: { firstName, lastName, ageBand, marketingConsentAt },
    select: { id: true },
  });
  return ageBand;
}

function guardianFor(actor: Actor, { guardianEmail }: ApplicationInput): string {
  return needed(
    guardianEmail === actor.email ? undefined : guardianEmail,
    "guardianEmail",
    "Enter the email address of a parent, carer or teacher. It cannot be your own.",
  );
}

async function announce(application: Parties, { title, companyName }: Opening): Promise<void> {
  await tellTeam(application, {
    kind: "application-received",
    subject: `New application for ${title}`,
    paragraphs: [`Somebody has applied for ${title}. A quick answer, even a no, means a lot.`],
  });
  await tellApplicant(
    application,
    {
      kind: "application-receipt",
      subject: `Your application for ${title} has been sent`,
      paragraphs: [`${companyName} has your application. We will tell you when there is news.`],
    },
    { essential: true },
  );
}

/** Applying twice gives the first application, and changes nothing. */
export function submitApplication(
  actor: Actor,
  jobId: string,
  input: ApplicationInput,
  now: Date,
): Promise<{ id: string; alreadyApplied: boolean }> {
  return transaction(async () => {
    await takeTurn(`apply:${actor.id}`);
    const opening = found(await findOpening(actor, jobId, now));
    if (opening.appliedId) return { id: opening.appliedId, alreadyApplied: true };
    if (opening.barrier) {
      const status = opening.barrier === "closed" ? 409 : 403;
      throw new Refusal(barrierMessages[opening.barrier], { status });
    }

    const ageBand = await completeProfile(actor, input, now);
    if (!isOldEnough(ageBand, opening.youngestAgeBand)) {
      throw new Refusal(barrierMessages["too-young"], { status: 403 });
    }
    if (!(await withinLimit(dailyLimit, actor.id))) {
      const message = "That is a lot of applications for one day. Save this one for tomorrow.";
      throw new Refusal(message, { status: 429 });
    }

    const application = await db().application.create({
      data: {
        jobId,
        companyId: opening.companyId,
        applicantId: actor.id,
        ageBand,
        guardianEmail: ageBand === "school" ? guardianFor(actor, input) : null,
        phone: input.phone,
        coverLetter: input.coverLetter,
        cvId: input.cv,
        answers: opening.questions.map((question, index) => ({
          question,
          answer: input.answers[index] ?? null,
        })),
        privacyAcceptedAt: now,
        marketingAcceptedAt: input.marketing && ageBand === "adult" ? now : null,
        appliedAt: now,
        history: { create: { status: "pending", actorId: actor.id, createdAt: now } },
      },
      select: partiesFields,
    });
    await discardDraft(actor, jobId);
    await recordActivity(actor.id, "application.submitted", application.id, { jobId });
    await announce(application, opening);
    return { id: application.id, alreadyApplied: false };
  });
}
