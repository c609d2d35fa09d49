import type { Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { formatDateTime } from "~/lib/dates";
import { Refusal } from "~/lib/errors";
import { db, type Prisma, takeTurn, transaction } from "~/platform/db.server";
import { sentBy } from "./access.server";
import { phraseFor, statuses, takesMessages } from "./application";
import { guardianNeeded } from "./application-forms";
import { type ApplicationDetail, detailFields } from "./find-application.server";
import { copyToGuardian, partiesFields } from "./tell.server";

/** As `awaitsGuardian`. */
function awaitingGuardian(actor: Actor): Prisma.ApplicationWhereInput {
  return {
    ...sentBy(actor),
    applicant: { ageBand: "school" },
    guardianEmail: null,
    status: { in: statuses.filter(takesMessages) },
  };
}

export async function needsGuardian(actor: Actor): Promise<boolean> {
  return (await db().application.count({ where: awaitingGuardian(actor) })) > 0;
}

export function checkGuardian(actor: Actor, email: string | undefined): string {
  if (email && email !== actor.email) return email;
  throw new Refusal(guardianNeeded, { field: "guardianEmail" });
}

function transcript(messages: ApplicationDetail["messages"], us: string, them: string): string {
  return messages
    .flatMap(({ fromEmployer, createdAt, interviewAt, interviewPlace, body }) => [
      `${fromEmployer ? them : us}, ${formatDateTime(createdAt)}:`,
      ...(interviewAt ? [`Interview on ${formatDateTime(interviewAt)}, at ${interviewPlace}`] : []),
      `${body}\n`,
    ])
    .join("\n")
    .trim();
}

/** Makes the applications that somebody sent as if they were older into school-age ones. */
export function nameGuardian(actor: Actor, email: string): Promise<void> {
  return transaction(async () => {
    const guardianEmail = checkGuardian(actor, email);
    await takeTurn(`apply:${actor.id}`);
    const waiting = await db().application.findMany({
      where: awaitingGuardian(actor),
      orderBy: { id: "asc" },
      select: { id: true },
    });
    for (const { id } of waiting) {
      const { messages, ...application } = await db().application.update({
        where: { id },
        data: { guardianEmail, ageBand: "school", phone: null },
        select: { ...partiesFields, messages: detailFields.messages },
      });
      await recordActivity(actor.id, "application.guardian_named", id);
      const quote = transcript(messages, actor.firstName, application.company.name);
      await copyToGuardian(application, {
        kind: "guardian-named",
        subject: `${actor.firstName}'s ${phraseFor(application)}`,
        paragraphs: [quote ? "These are the messages so far." : "There are no messages so far."],
        quote: quote || undefined,
      });
    }
  });
}
