// How a school's records end: when it goes unused, when a pupil has long left, or when it is deleted.
import { recordActivity } from "~/features/activity/record-activity.server";
import { notify } from "~/features/notifications/notify.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { dropUploadsOf } from "~/features/spreadsheets/uploads.server";
import { day, formatDate, londonDay } from "~/lib/dates";
import { found } from "~/lib/errors";
import { retention } from "~/lib/retention";
import { plural } from "~/lib/text/text";
import { monthsOld, olderThan } from "~/platform/cut-offs.server";
import { db } from "~/platform/db.server";
import type { Leaver } from "./roll.server";
import { year7InFor } from "./school-year";
import { endPost, nameOfSchool } from "./staff/change-staff.server";
import { listStaff, listStaffWithLapsed } from "./staff/list-staff.server";

/** It writes at most once a day. */
export async function noteSchoolUse(id: string, now: Date): Promise<void> {
  await db().school.updateMany({
    where: { id, lastUsedAt: olderThan(now, day) },
    data: { lastUsedAt: now, unusedWarnedAt: null },
  });
}

export async function warnUnusedSchool(id: string, now: Date): Promise<void> {
  await db().school.update({ where: { id }, data: { unusedWarnedAt: now } });
  const name = await nameOfSchool(id);
  const lastDay = formatDate(new Date(now.getTime() + retention.unusedWarningDays * day));
  for (const { email } of await listStaff(id)) {
    await sendMail({
      to: email,
      kind: "unused-school",
      subject: `Sign in to keep the records of ${name}`,
      paragraphs: [
        `Nobody has opened ${name} here for ${plural(retention.unusedSchoolMonths, "month")}.`,
        `To keep it, open it before ${lastDay}. If nobody does, we will delete it, with its roll and all its records.`,
      ],
      action: { label: "Keep the school", path: "/school" },
    });
  }
}

/** Somebody whose Year 13 is over has left, even if nobody has said so. */
export async function purgeLeavers(now: Date): Promise<void> {
  const cutOff = monthsOld(now, retention.leftPupilMonths);
  const pastYear13 = { lt: year7InFor(13, londonDay(cutOff.lte)) };
  await db().pupil.deleteMany({ where: { OR: [{ leftAt: cutOff }, { year7In: pastYear13 }] } });
}

/** The last step of deleting a school. Whatever else it holds goes with its row. */
export async function removeSchool(
  actorId: string | null,
  id: string,
  pupils: Leaver[],
): Promise<void> {
  const { name, approvedAt } = found(await db().school.findUnique({ where: { id } }));
  for (const colleague of await listStaffWithLapsed(id)) {
    await endPost(colleague.id);
    if (colleague.hasLapsed) continue;
    await sendMail({
      to: colleague.email,
      kind: "school",
      subject: approvedAt ? `${name} has been deleted` : `We have not approved ${name}`,
      paragraphs: [
        approvedAt
          ? "Its roll, groups and records are gone from this site. You still have your own account."
          : "We could not confirm that you work there. Pupils can still name your address themselves.",
      ],
      action: { label: "Tell us if this is a mistake", path: "/contact" },
    });
  }
  const subject = `${name} is no longer on this site`;
  for (const accountId of pupils.flatMap((pupil) => pupil.accountId ?? [])) {
    await notify(accountId, {
      kind: "school",
      subject,
      summary: subject,
      essential: true,
      paragraphs: [
        "Its staff have been taken off any work experience that is not confirmed yet. Please ask your school whose address to give, and put it on the placement's page.",
      ],
      action: { label: "See your applications", path: "/account/applications" },
    });
  }
  await dropUploadsOf(id);
  await db().school.delete({ where: { id } });
  await recordActivity(actorId, "school.deleted", id);
}
