import type { Member } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { NotFound } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { sentTo } from "../access.server";
import { noteFirstAnswer } from "../move-application.server";

// What a team records for itself. The applicant is told of neither.

async function touch(member: Member, id: string, now: Date): Promise<void> {
  const { count } = await db().application.updateMany({
    where: { id, ...sentTo(member) },
    data: { updatedAt: now },
  });
  if (count === 0) throw new NotFound();
}

export function addNote(member: Member, id: string, body: string, now: Date): Promise<void> {
  return transaction(async () => {
    await touch(member, id, now);
    await db().note.createMany({
      data: { applicationId: id, authorId: member.id, body, createdAt: now },
    });
    await recordActivity(member.id, "application.note_added", id);
  });
}

export function markAnsweredElsewhere(member: Member, id: string, now: Date): Promise<void> {
  return transaction(async () => {
    await addNote(member, id, "Answered outside the site.", now);
    await noteFirstAnswer(id, now);
  });
}
