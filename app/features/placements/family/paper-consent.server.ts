import type { Actor } from "~/features/accounts/account";
import { found } from "~/lib/errors";
import { transaction } from "~/platform/db.server";
import { recordAgreement, refuseUnlessOpenToAgreement } from "../arranging/agree.server";
import { saveCareNote } from "../arranging/consent.server";
import { placementToChange, refuseUnless } from "../find-placement.server";
import { updateConfirmation } from "../move-placement.server";
import { awaitsConsent } from "../placement";
import { about, tell } from "../telling/tell-everyone.server";
import type { PaperConsentInput } from "./family-forms";

/** Staff say that a parent has signed, which vouches for that parent too. */
export function recordPaperConsent(
  actor: Actor,
  id: string,
  input: PaperConsentInput,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const own = await placementToChange(actor, id, ["teacher"], now);
    const placement = found(own.isStaff ? own : null);
    refuseUnlessOpenToAgreement(placement);
    refuseUnless(awaitsConsent(placement), placement);
    await recordAgreement(actor, placement, "parent", input.revision, now, input.parentName);
    await saveCareNote(null, id, input);
    await tell(placement, ["parent"], (pupil) => ({
      subject: about("Consent was given on paper", placement),
      paragraphs: [
        `The school has recorded that ${input.parentName} gave consent on paper for ${pupil} to go. If that is wrong, tell the school straight away.`,
      ],
    }));
    await updateConfirmation(actor.id, id, now);
  });
}
