import type { Actor } from "~/features/accounts/account";
import { lockJobForReading } from "~/features/jobs/visibility.server";
import { Conflict, found, UserError } from "~/lib/errors";
import { lockRow, transaction } from "~/platform/db.server";
import { questionsKey } from "../application";
import type { ApplicationInput } from "../application-forms";
import { barrierMessages } from "./barrier";
import { deleteDrafts } from "./drafts.server";
import { findOpening } from "./find-opening.server";
import { sendApplication } from "./send-application.server";

/** Applying twice gives the first application, and changes nothing. */
export function applyForJob(
  actor: Actor,
  jobId: string,
  input: ApplicationInput,
  now: Date,
): Promise<{ id: string; alreadyApplied: boolean }> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    await lockJobForReading(jobId);
    const opening = found(await findOpening(actor, jobId, now));
    if (opening.appliedId) return { id: opening.appliedId, alreadyApplied: true };
    if (opening.barrier) {
      const status = opening.barrier === "closed" || opening.barrier === "full" ? 409 : 403;
      throw new UserError(barrierMessages[opening.barrier], { status });
    }

    const asked = questionsKey(opening.questions);
    if (input.asked !== undefined && input.asked !== asked) {
      throw new Conflict(
        `${opening.companyName} has changed its questions since you started. Check your answers, then send this again.`,
        { amend: { asked } },
      );
    }

    const id = await sendApplication(actor, opening, input, now);
    await deleteDrafts({ applicantId: actor.id, jobId });
    return { id, alreadyApplied: false };
  });
}
