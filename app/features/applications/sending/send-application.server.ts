import { isOldEnough, type Actor, type AgeBand } from "~/features/accounts/account";
import { changeAccount } from "~/features/accounts/change-account.server";
import { changeAgeBand } from "~/features/accounts/change-age-band.server";
import { ageBandFor, noteKnownAsPupil } from "~/features/accounts/known-as-pupil.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import type { EnquiryKind } from "~/features/companies/open-to";
import { Forbidden, UserError } from "~/lib/errors";
import { href, type Href } from "~/lib/href";
import { db } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { nounFor, phraseFor } from "../application";
import type { ApplicationInput } from "../application-forms";
import { checkSchoolAgeCv } from "../cvs.server";
import { findSent } from "../find-application.server";
import { checkGuardian } from "../guardians/check-guardian.server";
import { sendTranscript } from "../guardians/name-guardian.server";
import { partiesFields, tellApplicantAlone, tellTeam, type Parties } from "../tell.server";
import { barrierMessages } from "./barrier";

const dailyLimit = { name: "applications", points: 30, seconds: 24 * 60 * 60 };

function needed<T>(value: T | null | undefined, field: string, message: string): T {
  if (!value) throw new UserError(message, { field });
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
  if (!actor.ageBand) await changeAgeBand(actor.id, ageBand, now);
  const marketingConsentAt = input.marketing && ageBand === "adult" ? now : undefined;
  await changeAccount(actor.id, { firstName, lastName, marketingConsentAt });
  return ageBand;
}

async function announce(application: Parties, now: Date): Promise<void> {
  const { job, company } = application;
  const what = job ? `applied for ${job.title}` : `sent an ${phraseFor(application)}`;
  await tellTeam(application, {
    kind: "application-received",
    subject: `New ${phraseFor(application)}`,
    paragraphs: [`Somebody has ${what}. A quick answer, even a no, means a lot.`],
  });
  await sendTranscript(application, now);
  await tellApplicantAlone(application, {
    kind: "application-receipt",
    subject: `Your ${phraseFor(application)} has been sent`,
    paragraphs: [
      `${company.name} has your ${nounFor(application)}. We will tell you when there is news.`,
    ],
    essential: true,
  });
}

/** A job, or something that a company is open to. */
export interface Recipient {
  companyId: string;
  jobId?: string;
  enquiryKind?: EnquiryKind;
  youngestAgeBand: AgeBand;
  questions: string[];
  isWorkExperience: boolean;
}

/** Records an application or an enquiry, and tells both sides. Call it in a transaction. */
export async function sendApplication(
  actor: Actor,
  recipient: Recipient,
  input: ApplicationInput,
  now: Date,
): Promise<string> {
  const { jobId, enquiryKind } = recipient;
  const ownBand = await completeProfile(actor, input, now);
  const ageBand = (await ageBandFor(actor, recipient.companyId)) ?? ownBand;
  if (!isOldEnough(ageBand, recipient.youngestAgeBand)) {
    throw new Forbidden(barrierMessages["too-young"]);
  }
  const tooMany = "That is a lot of applications for one day. Save this one for tomorrow.";
  await enforceLimit(dailyLimit, actor.id, tooMany);

  const guardianEmail =
    ageBand === "school"
      ? await checkGuardian(actor, recipient.companyId, input.guardianEmail)
      : null;
  const teacherEmail =
    recipient.isWorkExperience && input.teacherEmail
      ? await checkGuardian(actor, recipient.companyId, input.teacherEmail, "teacherEmail")
      : null;
  if (ageBand === "school" && input.cv) await checkSchoolAgeCv(actor, input.cv);
  const application = await db().application.create({
    data: {
      jobId,
      enquiryKind,
      companyId: recipient.companyId,
      applicantId: actor.id,
      ageBand,
      guardianEmail,
      teacherEmail,
      // The form has a phone field while it does not know their age.
      phone: ageBand === "school" ? null : input.phone,
      coverLetter: input.coverLetter,
      cvId: input.cv,
      answers: recipient.questions.map((question, index) => ({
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
  if (ageBand === "school") await noteKnownAsPupil(actor.id, [recipient.companyId]);
  await recordActivity(actor.id, "application.submitted", application.id, { jobId });
  await announce(application, now);
  return application.id;
}

/** A pupil some of whose words were hidden is taken to the page that says which. */
export async function landingAfterSending(actor: Actor, id: string): Promise<Href> {
  const wasHidden = (await findSent(actor, id))?.hidden?.[id]?.length;
  return wasHidden ? href("/account/applications/:id", id) : "/account/applications";
}
