import type { Actor } from "~/features/accounts/account";
import { found, Refusal } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { sentBy } from "./access.server";
import { nounFor, phraseFor } from "./application";
import { moveApplication } from "./move-application.server";
import { partiesFields, tellTeam } from "./tell.server";

/** Gives what to call the thing that was withdrawn. */
export function withdraw(actor: Actor, id: string, now: Date): Promise<string> {
  return transaction(async () => {
    const application = found(
      await db().application.findFirst({ where: { id, ...sentBy(actor) }, select: partiesFields }),
    );
    if (!(await moveApplication(actor.id, id, "withdrawn", now))) {
      throw new Refusal(`This ${nounFor(application)} has already ended.`, { status: 409 });
    }
    await tellTeam(application, {
      kind: "application-withdrawn",
      subject: `An ${phraseFor(application)} was withdrawn`,
      paragraphs: ["The applicant no longer wishes to be considered. You need not do anything."],
    });
    return nounFor(application);
  });
}
