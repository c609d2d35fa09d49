import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { refuseIfPaused } from "~/features/applications/guardians/check-guardian.server";
import { changeApplication } from "~/features/applications/move-application.server";
import type { CalendarEvent } from "~/features/notifications/mail";
import { londonDay } from "~/lib/dates";
import { Conflict, UserError } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { calendarEntry } from "../calendar.server";
import { placementToChange, refuseUnless } from "../find-placement.server";
import { loadPlacement, type Placement } from "../load-placement.server";
import {
  changePlacement,
  dropProposal,
  lapseAgreements,
  saveTerms,
  unconfirm,
} from "../move-placement.server";
import { hasBegun, isAccepted, isLive, parties } from "../placement";
import type { TermsInput } from "../placement-forms";
import { refuseContacts } from "../refuse-contacts.server";
import { nameOfParty, namesOf } from "../steps";
import { declarationSchema, type Terms } from "../stored-terms";
import { askForNextSteps } from "../telling/ask-next.server";
import { datesWarning } from "../telling/for-each-reader";
import { about, everyone, tell } from "../telling/tell-everyone.server";
import {
  asSentences,
  changedLines,
  changedTerms,
  isInsured,
  needsAgreeingAgain,
  uncheckedNote,
  withMinorChanges,
} from "../terms";
import { placementToAnswer } from "./agree.server";
import { findClash, lockPupilsDays } from "./clashes.server";

/** What an edit has done, and what that means for its readers. */
const outcomes = {
  issued: "It is not confirmed until everybody has opened it and agreed to these details.",
  proposed:
    "The placement is still confirmed. What was agreed before stands until everybody has opened it and agreed to these changes.",
  announced: "Nobody has to agree again because of this.",
};

const freeText = [
  "meetingPlace",
  "supervisor",
  "work",
  "bring",
  "risks",
  "insurer",
  "address",
  "town",
] as const;

type Outcome = keyof typeof outcomes;

/** Only a change that needs agreement undoes any, and not even that once the placement has begun. */
async function applyEdit(before: Placement, terms: Terms, now: Date): Promise<Outcome> {
  const { id, state, terms: agreed, proposal } = before;
  if (agreed && !needsAgreeingAgain(agreed, terms)) {
    await dropProposal(id);
    await saveTerms(id, terms);
    // Nobody could agree to it while it was not insured.
    return isInsured(agreed) ? "announced" : "issued";
  }
  if (agreed && hasBegun(state, agreed, londonDay(now))) {
    const isNew = !proposal || needsAgreeingAgain(proposal.terms, terms);
    if (isNew) await dropProposal(id);
    await saveTerms(id, withMinorChanges(agreed, terms));
    await changePlacement(id, { proposedTerms: terms });
    return isNew ? "proposed" : "announced";
  }
  await lapseAgreements({ placementId: id });
  await saveTerms(id, terms);
  await changePlacement(id, { remindedAt: null });
  return "issued";
}

async function announceEdit(
  member: Actor,
  before: Placement,
  terms: Terms,
  outcome: Outcome,
  now: Date,
): Promise<void> {
  const { id, host } = before;
  const old = before.proposal?.terms ?? before.terms;
  if (before.foundByFamily && !old) {
    await askForNextSteps(await loadPlacement(id, now), everyone);
    return;
  }
  let event: CalendarEvent | undefined;
  if (outcome === "issued") event = await unconfirm(member.id, before, now);
  const after = await loadPlacement(id, now);
  if (after.state === "confirmed" && after.terms && after.terms.bring !== before.terms?.bring)
    event = await calendarEntry(after, after.terms, false);

  const readers = everyone
    .filter(
      (reader) =>
        reader === "employer"
          ? event
          : isAccepted(after.state) || reader === "pupil" || reader === "copied",
      // A school is asked when its turn comes.
    )
    .filter((reader) => reader !== "teacher" || old || !after.hasSchool);
  await tell(after, readers, (pupil, reader) => ({
    subject: about(old ? "Changed" : "Your turn", after),
    paragraphs: [
      `${host.name} has ${old ? "changed" : "given"} the details of work experience for ${pupil}.`,
      ...asSentences(changedLines(outcome === "proposed" ? before.terms : old, terms)),
      datesWarning(after, reader, now),
      uncheckedNote,
      outcomes[outcome],
    ].filter((paragraph) => paragraph !== null),
    event,
  }));
}

async function checkDates(placement: Placement, terms: Terms, now: Date): Promise<void> {
  const { terms: old, state, pupil } = placement;
  const isOver = state === "confirmed" && terms.endsOn < londonDay(now);
  if (isOver && old?.endsOn === terms.endsOn && needsAgreeingAgain(old, terms))
    throw new Conflict("This placement is over, so it is too late to agree to that change.");
  for (const field of ["startsOn", "endsOn"] as const) {
    const isKept = terms[field] === old?.[field] && (field === "startsOn" || state === "confirmed");
    if (terms[field] < londonDay(now) && !isKept)
      throw new UserError("That day has passed.", { field });
  }
  const hasMoved =
    !old || changedTerms(old, terms).some((key) => ["startsOn", "endsOn", "days"].includes(key));
  // Where else the pupil is going is not this company's business.
  if (hasMoved && isAccepted(state) && (await findClash(placement, terms, now))) {
    throw new Conflict(
      `${pupil.firstName} has accepted other work experience on some of those days. Ask them which days are free.`,
      { field: "startsOn" },
    );
  }
}

/** It fills in the company's next form, and changes no other placement. */
async function rememberDeclaration(
  { host: { companyId }, terms: old }: Placement,
  terms: Terms,
): Promise<void> {
  if (!companyId) return;
  if (old && !changedTerms(old, terms).some((key) => key in declarationSchema.shape)) return;
  const declaration = declarationSchema.parse(terms);
  await db().declaration.upsert({
    where: { companyId },
    create: { companyId, ...declaration },
    update: { ...declaration, version: { increment: 1 } },
    select: { version: true },
  });
}

async function noteEdit(id: string, now: Date): Promise<void> {
  await changePlacement(id, { revision: { increment: 1 } });
  await changeApplication(id, { updatedAt: now });
}

/** Giving the terms is the company's agreement to them. Gives what that meant, if anything changed. */
export function setTerms(
  member: Actor,
  id: string,
  { seen, ...terms }: TermsInput,
  now: Date,
): Promise<string | undefined> {
  return transaction(async () => {
    await lockPupilsDays(id);
    const placement = await placementToAnswer(member, id, ["employer"], now);
    refuseUnless(isLive(placement.state), placement);
    await refuseIfPaused(id, "company");
    const { revision } = placement;
    if (seen !== undefined && Number.parseInt(seen) !== revision) {
      throw new Conflict(
        "These details have been changed since you opened this page. Check them in another tab. If you send this again, yours take their place.",
        { amend: { seen: String(revision) } },
      );
    }
    if (placement.foundByFamily && !terms.address)
      throw new UserError("Enter the workplace's address.", { field: "address" });
    await checkDates(placement, terms, now);
    const latest = placement.proposal?.terms ?? placement.terms;
    if (latest && changedTerms(latest, terms).length === 0) return undefined;

    const rewritten = freeText.filter((key) => terms[key] !== latest?.[key]);
    await refuseContacts(
      placement,
      terms,
      Object.fromEntries(rewritten.map((key) => [key, terms[key] ?? ""])),
    );

    await rememberDeclaration(placement, terms);
    const outcome = await applyEdit(placement, terms, now);
    await noteEdit(id, now);
    await recordActivity(member.id, "application.terms_set", id);
    await announceEdit(member, placement, terms, outcome, now);
    return outcomes[outcome];
  });
}

/** Any of the four can turn down proposed terms, and the placement carries on as it was agreed. */
export function keepAgreedTerms(actor: Actor, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    const placement = await placementToChange(actor, id, parties, now);
    refuseUnless(placement.proposal !== null, placement);
    await dropProposal(id);
    await noteEdit(id, now);
    await recordActivity(actor.id, "application.terms_kept", id);
    await tell(placement, everyone, (pupil) => ({
      subject: about("No change after all", placement),
      paragraphs: [
        `${nameOfParty(placement.viewpoint, { ...namesOf(placement), firstName: pupil })} has chosen to keep to what was agreed. The placement is still confirmed, without the changes.`,
      ],
    }));
  });
}
