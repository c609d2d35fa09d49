import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Conflict } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import { aged, sentBy } from "../access.server";
import { nounFor, phraseFor, takesMessages } from "../application";
import { asPupilSees } from "../company-view";
import { interviewEvent } from "../messages/calendar.server";
import { findAllowed } from "./allowed-contacts.server";
import { checkGuardian, findPauses } from "./check-guardian.server";
import { detailFields } from "../find-application.server";
import { lockApplication } from "../move-application.server";
import { copyToGuardian, partiesFields, type Parties } from "../tell.server";
import { transcript } from "./transcript";

/** Each change mails an address that nobody has confirmed. */
const changeLimit = { name: "guardian-changes", points: 10, seconds: 24 * 60 * 60 };

export async function countAddressChange(actor: Actor): Promise<void> {
  await enforceLimit(
    changeLimit,
    actor.id,
    "You have changed this a lot today. Try again tomorrow.",
  );
}

export async function needsGuardian(actor: Actor): Promise<boolean> {
  return (await findPauses(sentBy(actor))).size > 0;
}

/** Sends the parent or teacher everything so far, with any interview that is still to come. */
export async function sendTranscript(application: Parties, now: Date): Promise<void> {
  const { id, guardianEmail, applicant, company } = application;
  if (!guardianEmail) return;
  const { coverLetter, answers, cv, messages } = detailFields;
  const stored = await db().application.findUniqueOrThrow({
    where: { id },
    select: {
      coverLetter,
      answers,
      cv,
      messages: { ...messages, select: { ...messages.select, authorId: true } },
    },
  });
  const allowed = await findAllowed(id);
  const written = { ...stored, messages: stored.messages.map((one) => asPupilSees(one, allowed)) };
  await copyToGuardian(application, {
    kind: "guardian-named",
    personIds: stored.messages.flatMap(({ authorId }) => authorId ?? []),
    subject: `${applicant.firstName}'s ${phraseFor(application)} has been sent`,
    paragraphs: [
      `This is what ${applicant.firstName} wrote${written.messages.length > 0 ? ", and the messages since" : ""}:`,
    ],
    quote: transcript(written, applicant.firstName, company.name),
    event: await interviewEvent(application, now),
  });
}

/**
 * Names or corrects the adult on one application or, with no id, on all that are paused. One that
 * was sent as if by somebody older becomes a school-age one.
 */
export function nameGuardian(actor: Actor, email: string, now: Date, id?: string): Promise<void> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    await countAddressChange(actor);
    const ids = id ? [id] : (await findPauses(sentBy(actor))).keys();
    for (const each of ids) await replaceGuardian(actor, each, email, now);
  });
}

async function replaceGuardian(actor: Actor, id: string, email: string, now: Date): Promise<void> {
  const before = await lockApplication(id, sentBy(actor));
  const isPupil = await db().application.count({ where: { id, ...aged("school") } });
  if (!takesMessages(before.status) || !(before.guardianEmail || isPupil)) {
    throw new Conflict(`This ${nounFor(before)} does not need a parent or teacher.`);
  }
  const guardianEmail = await checkGuardian(actor, before.company.id, email);
  const isSame = guardianEmail === before.guardianEmail;
  if (isSame && !before.guardianBouncedAt) return;

  const sentAtSchool = await db().application.count({ where: { id, ageBand: "school" } });
  const after = await db().application.update({
    where: { id },
    data: {
      guardianEmail,
      guardianBouncedAt: null,
      ageBand: "school",
      phone: null,
      ...(!before.guardianEmail && !sentAtSchool && { cvWithheld: true }),
    },
    select: partiesFields,
  });
  await recordActivity(actor.id, "application.guardian_named", id);
  await sendTranscript(after, now);
  if (!before.guardianEmail || before.guardianBouncedAt) return;

  // A pupil must not be able to drop a parent without their knowing.
  const event = await interviewEvent(before, now);
  await sendMail({
    to: before.guardianEmail,
    kind: "guardian-copy",
    personIds: [actor.id],
    subject: `You are no longer copied in on ${actor.firstName}'s ${phraseFor(before)}`,
    paragraphs: [
      `${actor.firstName} has named a different parent, carer or teacher, who gets the copies from now on.`,
      "If you do not know them, you need not do anything.",
    ],
    action: { label: "Tell us if something worries you", path: "/contact" },
    event: event && { ...event, cancelled: true },
  });
}
