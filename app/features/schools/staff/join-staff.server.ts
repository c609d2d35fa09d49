import { fullName, isChild, shownName, type Actor, type Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import {
  endInvitation,
  findInvitation,
  forgetInvitations,
  sendInvitation,
} from "~/features/invitations/invitations.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Conflict, Forbidden, found } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import { lockAsLead } from "./change-staff.server";
import { listStaff, listStaffRequests } from "./list-staff.server";
import { lockSchool } from "../roll.server";

/** A school that is only waiting has no records, and goes when its one teacher does something else. */
export async function withdrawRequests(accountId: string): Promise<void> {
  await db().staffRequest.deleteMany({ where: { accountId } });
  await db().school.deleteMany({ where: { approvedAt: null, staff: { some: { accountId } } } });
}

/** Makes an adult a colleague, at the address that they have now. Call it inside a transaction. */
export async function addToStaff(schoolId: string, accountId: string, now: Date): Promise<void> {
  await lockRow("accounts", accountId);
  await withdrawRequests(accountId);
  const account = found(
    await db().account.findUnique({
      where: { id: accountId },
      select: { email: true, ageBand: true, suspendedAt: true, staff: true },
    }),
  );
  const { email, staff } = account;
  if (account.suspendedAt) throw new Conflict("That account is suspended.");
  if (isChild(account))
    throw new Forbidden("Only people aged 18 or over can be on a school's staff.");
  if (staff && staff.schoolId !== schoolId) {
    throw new Conflict(
      "An account can be on only one school's staff, and this one is on another's already.",
    );
  }
  await db().staffMember.upsert({
    where: { accountId },
    create: { accountId, schoolId, role: "colleague", email, createdAt: now },
    update: { email },
    select: { accountId: true },
  });
  await forgetInvitations({ schoolId, email });
}

export function inviteToStaff(lead: Staff, email: string, now: Date): Promise<void> {
  const { schoolId, school } = lead;
  return transaction(async () => {
    await lockAsLead(lead);
    const invitation = {
      team: { schoolId },
      members: (await listStaff(schoolId)).map((each) => each.email),
      senderId: lead.id,
      email,
      subject: `You are invited to join the staff of ${school.name}`,
      text: `${fullName(lead) || "Its lead"} would like your help with work experience, talks and visits at ${school.name}.`,
    };
    const invitationId = await sendInvitation(invitation, now);
    await recordActivity(lead.id, "school.colleague_invited", schoolId, { invitationId });
  });
}

export function cancelStaffInvitation(lead: Staff, invitationId: string): Promise<void> {
  const { schoolId } = lead;
  return transaction(async () => {
    await lockAsLead(lead);
    await endInvitation(invitationId, { schoolId });
    await recordActivity(lead.id, "school.invitation_cancelled", schoolId, { invitationId });
  });
}

/** Only the address that was invited can accept, so a forwarded link lets nobody in. */
export function acceptStaffInvitation(actor: Actor, token: string, now: Date): Promise<void> {
  return transaction(async () => {
    const invitation = found(await findInvitation(token, now));
    const school = found(invitation.school);
    await lockSchool(school.id);
    await endInvitation(invitation.id, { email: actor.email });
    await addToStaff(school.id, actor.id, now);
    await recordActivity(actor.id, "school.colleague_joined", school.id);

    const [lead] = await listStaff(school.id);
    if (lead?.role !== "lead" || lead.id === actor.id) return;
    await sendMail({
      to: lead.email,
      kind: "team-joined",
      personIds: [actor.id],
      subject: `A colleague has joined the staff of ${school.name}`,
      paragraphs: [`${shownName(actor)} has accepted, and can now see your pupils.`],
      action: { label: "See the staff", path: "/school/staff" },
    });
  });
}

export function welcomeToStaff(to: string, school: string): Promise<void> {
  return sendMail({
    to,
    kind: "school",
    subject: `You are now on the staff of ${school}`,
    paragraphs: ["Sign in with this address to see its pupils and their work experience."],
    action: { label: "Open your school", path: "/school" },
  });
}

/** `email` is the address that the lead was shown. */
export function answerStaffRequest(
  lead: Staff,
  { id, email }: { id: string; email: string },
  isLetIn: boolean,
  now: Date,
): Promise<void> {
  const { schoolId, school } = lead;
  return transaction(async () => {
    await lockAsLead(lead);
    await lockRow("accounts", id);
    const request = found((await listStaffRequests(schoolId)).find((each) => each.id === id));
    if (request.email.toLowerCase() !== email)
      throw new Conflict("Their address has changed. Check it again.");
    await db().staffRequest.deleteMany({ where: { accountId: id } });
    const action = isLetIn ? "school.colleague_added" : "school.request_refused";
    await recordActivity(lead.id, action, schoolId, { accountId: id });
    if (isLetIn) {
      await addToStaff(schoolId, id, now);
      return welcomeToStaff(email, school.name);
    }
    await sendMail({
      to: email,
      kind: "school",
      subject: `You have not been added to the staff of ${school.name}`,
      paragraphs: ["If you work there, please speak to whoever leads its careers work."],
    });
  });
}
