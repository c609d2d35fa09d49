import type { Actor } from "~/features/accounts/account";
import { changeAccount } from "~/features/accounts/change-account.server";
import { isAmong } from "~/features/applications/guardians/guardian";
import { Conflict, UserError } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import { refuseUnless } from "../find-placement.server";
import { loadPlacement, type Placement } from "../load-placement.server";
import { updateConfirmation } from "../move-placement.server";
import type { ConsentInput } from "../placement-forms";
import { nextSteps } from "../steps";
import { askSchoolToApprove } from "../telling/ask-next.server";
import { askParentToCall, whoConsented } from "../telling/for-each-reader";
import { about, tell, type Reader } from "../telling/tell-everyone.server";
import {
  placementToAnswer,
  recordAgreement,
  refuseUnlessOpenToAgreement,
  vouchFor,
} from "./agree.server";

/** A consent says who gave it, so an account that has no name is given one. */
async function withName(actor: Actor, input: ConsentInput): Promise<Actor> {
  if (actor.firstName && actor.lastName) return actor;
  const firstName = actor.firstName || input.firstName;
  const lastName = actor.lastName || input.lastName;
  if (!firstName) throw new UserError("Enter your first name.", { field: "firstName" });
  if (!lastName) throw new UserError("Enter your last name.", { field: "lastName" });
  await changeAccount(actor.id, { firstName, lastName });
  return { ...actor, firstName, lastName };
}

/** Anybody can read a mailbox, so those who know the pupil hear whose it was. */
async function announceConsent(placement: Placement): Promise<void> {
  const { host, steps, adults, consent } = placement;
  const voucher = nextSteps(steps).find(({ key }) => key === "vouch")?.party;
  // A school whose turn it is hears as it is asked.
  const isSchoolsTurn =
    placement.hasSchool && nextSteps(steps).some(({ key }) => key === "teacher");
  const readers: Reader[] = isSchoolsTurn ? [] : ["teacher"];
  if (adults.copied && !isAmong(adults.copied, [adults.parent])) readers.push("copied");
  if (voucher === "employer") readers.push("employer");
  await tell(placement, readers, (pupil, reader) => ({
    subject: about(reader === voucher ? "Check who gave consent" : "Consent was given", placement),
    personIds: consent?.accountId ? [consent.accountId] : [],
    paragraphs: [
      `Consent for ${pupil} to go was given by ${whoConsented(placement, reader)}.`,
      reader === "employer"
        ? "We have asked them to get in touch with you. It is not confirmed until you say that you have spoken to them."
        : reader === voucher
          ? "It is not confirmed until you say that this is their parent's or carer's address."
          : "If that is not their parent or carer, tell us straight away.",
    ],
  }));
  const request = askParentToCall(placement);
  if (!request) return;
  await tell(placement, ["parent"], () => ({
    subject: `Please speak to ${host.name}`,
    paragraphs: ["Thank you for your consent.", request],
  }));
}

export async function saveCareNote(
  authorId: string | null,
  placementId: string,
  {
    emergencyName,
    emergencyPhone,
    needs,
  }: Pick<ConsentInput, "emergencyName" | "emergencyPhone" | "needs">,
): Promise<void> {
  const note = { emergencyName, emergencyPhone, needs, authorId };
  await db().careNote.upsert({
    where: { placementId },
    create: { placementId, ...note },
    update: note,
    select: { placementId: true },
  });
}

/** A parent who has consented sends it again to change what the employer is told. */
export function consent(actor: Actor, id: string, input: ConsentInput, now: Date): Promise<void> {
  const { revision } = input;
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    const placement = await placementToAnswer(actor, id, ["parent"], now);
    refuseUnlessOpenToAgreement(placement);
    if (!placement.consent) {
      await recordAgreement(await withName(actor, input), placement, "parent", revision, now);
      const consented = await loadPlacement(id, now);
      if (!consented.consent?.vouchedBy) await announceConsent(consented);
      await askSchoolToApprove(consented);
    }
    await saveCareNote(actor.id, id, input);
    await updateConfirmation(actor.id, id, now);
    if (placement.state !== "confirmed" && !placement.interrupted) return;
    await tell(placement, ["employer"], () => ({
      subject: "A parent has changed what you need to know",
      paragraphs: ["Please read the emergency contact and notes for this placement again."],
    }));
  });
}

/** The school's approved teacher, or else the company, says that a consent is really a parent's or carer's. */
export function vouch(actor: Actor, id: string, consentId: string, now: Date): Promise<void> {
  return transaction(async () => {
    const placement = await placementToAnswer(actor, id, ["teacher", "employer"], now);
    refuseUnlessOpenToAgreement(placement);
    const { vouching, viewpoint } = placement;
    if (vouching?.isDone) return;
    refuseUnless(vouching?.by === viewpoint && placement.consent !== null, placement);
    if (placement.consent.id !== consentId) {
      throw new Conflict(
        "Consent has been given again since you opened this page. Check who gave it.",
        { amend: { consent: placement.consent.id } },
      );
    }
    await vouchFor(actor, id, consentId, vouching.by);
    await updateConfirmation(actor.id, id, now);
  });
}
