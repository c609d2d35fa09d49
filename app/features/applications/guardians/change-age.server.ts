import { ageBandLabels, ageBands, fullName, type AgeBand } from "~/features/accounts/account";
import { changeAgeBand } from "~/features/accounts/change-age-band.server";
import { noteKnownAsPupil } from "~/features/accounts/known-as-pupil.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { findOwnSchool } from "~/features/schools/own-school.server";
import { refuseToRaiseAge } from "~/features/schools/roll.server";
import { db, transaction } from "~/platform/db.server";
import { findSuspended } from "./check-guardian.server";

/** Ended applications count too, or withdrawing first would keep it from a parent. */
async function findAdults(applicantId: string): Promise<string[]> {
  const applications = await db().application.findMany({
    where: { applicantId },
    select: { guardianEmail: true },
  });
  const placements = await db().placement.findMany({
    where: { pupilId: applicantId },
    select: { parentEmail: true, teacherEmail: true },
  });
  const named = [
    ...applications.map(({ guardianEmail }) => guardianEmail),
    ...placements.flatMap(({ parentEmail, teacherEmail }) => [teacherEmail, parentEmail]),
    (await findOwnSchool(applicantId))?.teacherEmail,
  ].flatMap((address) => address?.toLowerCase() ?? []);
  const suspended = (await findSuspended(named)).map((address) => address.toLowerCase());
  return [...new Set(named)].filter((address) => !suspended.includes(address));
}

async function tellAdults(id: string, ageBand: AgeBand, by: "admin" | "self"): Promise<void> {
  const person = await db().account.findUniqueOrThrow({
    where: { id },
    select: { firstName: true, lastName: true },
  });
  const group = `“${ageBandLabels[ageBand]}”`;
  for (const to of await findAdults(id)) {
    await sendMail({
      to,
      kind: "guardian-copy",
      personIds: [id],
      subject: `${person.firstName}'s age group has changed`,
      paragraphs: [
        `${fullName(person)} named you as their parent, carer or teacher. ${by === "self" ? "They have" : "We have"} now changed their age group to ${group}.`,
        by === "self"
          ? "Nothing changes for a company that already knows them as school age. Other companies that they apply to will see their email address, and no adult will get copies."
          : "Any copies that you get now will carry on. Companies that they apply to from now on will see their email address, and no adult will get copies.",
      ],
      action: { label: "Tell us if this is wrong", path: "/contact" },
    });
  }
}

/** Companies have been seeing these as the band that is being left, and must go on doing so. */
async function keepApplicationsAt(applicantId: string, ageBand: AgeBand): Promise<void> {
  await db().application.updateMany({
    where: { applicantId, ageBand: { in: ageBands.slice(ageBands.indexOf(ageBand) + 1) } },
    data: { ageBand, cvWithheld: ageBand === "school" },
  });
  if (ageBand !== "school") return;
  const sent = await db().application.findMany({
    where: { applicantId },
    select: { companyId: true },
  });
  await noteKnownAsPupil(
    applicantId,
    sent.map(({ companyId }) => companyId),
  );
}

export function changeOwnAge(id: string, ageBand: AgeBand, now: Date): Promise<void> {
  return transaction(async () => {
    if (ageBand !== "school") await refuseToRaiseAge(id, now);
    const left = await changeAgeBand(id, ageBand, now);
    if (!left) return;
    await keepApplicationsAt(id, left);
    await tellAdults(id, ageBand, "self");
  });
}

export function correctAge(
  adminId: string,
  id: string,
  ageBand: AgeBand,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const wasKnown = await db().account.count({
      where: { id, knownAsPupilBy: { isEmpty: false } },
    });
    const left = await changeAgeBand(id, ageBand, now, adminId);
    if (left || (wasKnown > 0 && ageBand !== "school")) await tellAdults(id, ageBand, "admin");
  });
}
