import { fullName, isChild, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { Conflict, Forbidden, UserError } from "~/lib/errors";
import { db, lockRow, transaction } from "~/platform/db.server";
import { enforceLimit } from "~/platform/rate-limit.server";
import type { AskInput } from "../school-forms";
import { withdrawRequests } from "./join-staff.server";
import { listStaff } from "./list-staff.server";

/** Each request can send a lead an email. */
const askingLimit = { name: "school-requests", points: 5, seconds: 24 * 60 * 60 };

const approved = { approvedAt: { not: null } };

/** The region's schools, by their numbers, and the others that are here, by their ids. */
export async function listSchoolChoices(): Promise<{ value: string; label: string }[]> {
  const select = { urn: true, name: true, town: true };
  const here = await db().school.findMany({ where: approved, select: { ...select, id: true } });
  const listed = await db().listedSchool.findMany({
    where: { urn: { notIn: here.flatMap(({ urn }) => urn ?? []) } },
    select,
  });
  const named = ({ name, town }: { name: string; town: string | null }): string =>
    town ? `${name}, ${town}` : name;
  return [
    ...here.map((school) => ({
      value: school.urn ?? school.id,
      label: `${named(school)} (already here)`,
    })),
    ...listed.map((school) => ({ value: school.urn, label: named(school) })),
  ].sort((a, b) => a.label.localeCompare(b.label, "en-GB"));
}

/** Why somebody cannot open a school yet: whom they are waiting for, or that their place has lapsed. */
export interface Asked {
  school: string;
  state: "with-admin" | "with-lead" | "lapsed";
}

/** For somebody who is not staff today. */
export async function findAsked({ id }: Actor): Promise<Asked | null> {
  const school = { select: { school: { select: { name: true, approvedAt: true } } } };
  const { staff, staffRequest } = await db().account.findUniqueOrThrow({
    where: { id },
    select: { staff: school, staffRequest: school },
  });
  if (staffRequest) return { school: staffRequest.school.name, state: "with-lead" };
  if (!staff) return null;
  return { school: staff.school.name, state: staff.school.approvedAt ? "lapsed" : "with-admin" };
}

async function askLead(
  actor: Actor,
  school: { id: string; name: string },
  now: Date,
): Promise<void> {
  await db().staffRequest.create({
    data: { accountId: actor.id, schoolId: school.id, createdAt: now },
  });
  await recordActivity(actor.id, "school.colleague_asked", school.id);
  const [lead] = await listStaff(school.id);
  if (lead?.role !== "lead") return;
  await sendMail({
    to: lead.email,
    kind: "school",
    personIds: [actor.id],
    subject: `Somebody has asked to join the staff of ${school.name}`,
    paragraphs: [
      `${fullName(actor)} (${actor.email}) has asked to join. Staff see every pupil, so let them in only if you know that this is a colleague's address.`,
    ],
    action: { label: "Answer the request", path: "/school/staff" },
  });
}

/**
 * Asks the lead of a school that is here, and otherwise an admin. A school that is only waiting does not
 * count as here, because nobody has checked the person who asked for it.
 */
export function askForSchool(actor: Actor, { choice, name }: AskInput, now: Date): Promise<void> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    if (isChild(actor) || !fullName(actor)) {
      throw new Forbidden("Your profile needs your name, and must say that you are 18 or over.");
    }
    await withdrawRequests(actor.id);
    if (await db().staffMember.count({ where: { accountId: actor.id } }))
      throw new Conflict("You are on a school's staff already.");
    await enforceLimit(askingLimit, actor.id, "That is a lot of requests. Please try tomorrow.");

    const here =
      choice &&
      (await db().school.findFirst({
        where: { ...approved, OR: [{ urn: choice }, { id: choice }] },
      }));
    if (here) return askLead(actor, here, now);

    const details = choice
      ? await db().listedSchool.findUnique({ where: { urn: choice } })
      : name && { name };
    if (!details) throw new UserError("Choose a school from the list.", { field: "choice" });
    const lead = { accountId: actor.id, name: fullName(actor), email: actor.email, createdAt: now };
    const { id } = await db().school.create({
      data: {
        ...details,
        createdAt: now,
        lastUsedAt: now,
        staff: { create: { ...lead, role: "lead" } },
      },
    });
    await recordActivity(actor.id, "school.asked", id);
  });
}
