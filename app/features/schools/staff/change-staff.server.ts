import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { dropDigestLines } from "~/features/notifications/send-digests.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Conflict, Forbidden, found } from "~/lib/errors";
import { db, transaction } from "~/platform/db.server";
import { lockSchool } from "../roll.server";
import { findColleague, listStaff } from "./list-staff.server";

/** Locks the school for a change that only its lead may make, and checks that they still are. */
export async function lockAsLead({ id: accountId, schoolId }: Staff): Promise<void> {
  await lockSchool(schoolId);
  if (await db().staffMember.count({ where: { accountId, schoolId, role: "lead" } })) return;
  throw new Forbidden("Only the school's lead can do this.");
}

export async function nameOfSchool(id: string): Promise<string> {
  return found(await db().school.findUnique({ where: { id }, select: { name: true } })).name;
}

/** Any earlier lead stays on as a colleague. The caller has locked the school, and checked who is asking. */
export async function makeLead(
  actorId: string,
  schoolId: string,
  accountId: string,
): Promise<void> {
  const staff = await listStaff(schoolId);
  const next = found(staff.find(({ id }) => id === accountId));
  const former = staff.find(({ role }) => role === "lead");
  if (former === next) return;
  await db().staffMember.updateMany({ where: { schoolId }, data: { role: "colleague" } });
  await db().staffMember.updateMany({ where: { accountId }, data: { role: "lead" } });
  await recordActivity(actorId, "school.lead_changed", schoolId, { accountId });

  const name = await nameOfSchool(schoolId);
  await sendMail({
    to: next.email,
    kind: "school",
    subject: `You now lead ${name}`,
    paragraphs: [
      "Sign in with this address to keep its roll, and follow its pupils' work experience. As the lead, you choose who is on its staff.",
    ],
    action: { label: "Open your school", path: "/school" },
  });
  if (!former) return;
  await sendMail({
    to: former.email,
    kind: "school",
    personIds: [accountId],
    subject: `${name} has a new lead`,
    paragraphs: [`Its lead is now ${next.email}. You are still on the staff, as a colleague.`],
    action: { label: "See the staff", path: "/school/staff" },
    footnote: "If you did not expect this, please contact us.",
  });
}

export function handOverSchool(lead: Staff, accountId: string): Promise<void> {
  return transaction(async () => {
    await lockAsLead(lead);
    await makeLead(lead.id, lead.schoolId, accountId);
  });
}

/** Rights are read from this row on every request, so they end with it. */
export async function endPost(accountId: string): Promise<void> {
  await db().staffMember.deleteMany({ where: { accountId } });
  // Their next daily digest must not carry news of the school's pupils.
  await dropDigestLines({ accountId, path: { startsWith: "/school" } });
}

/** Gives the addresses that they were known by. The caller checks who is asking. */
export async function takeOffStaff(
  actorId: string,
  schoolId: string,
  accountId: string,
): Promise<string[]> {
  await lockSchool(schoolId);
  const colleague = await findColleague(schoolId, accountId);
  const isOwnWish = actorId === accountId;
  if (!colleague && isOwnWish) {
    throw new Conflict("The lead cannot leave. Make a colleague the lead first.");
  }
  const { email: letInAs } = found(colleague);
  const { email } = await db().account.findUniqueOrThrow({ where: { id: accountId } });
  await endPost(accountId);
  const action = isOwnWish ? "school.colleague_left" : "school.colleague_removed";
  await recordActivity(actorId, action, schoolId, { accountId });
  if (!isOwnWish) {
    await sendMail({
      to: email,
      kind: "team-removed",
      subject: `You are no longer on the staff of ${await nameOfSchool(schoolId)}`,
      paragraphs: ["You can no longer see its pupils. You still have your own account."],
      action: { label: "Go to your account", path: "/account" },
    });
  }
  return [letInAs, email];
}
