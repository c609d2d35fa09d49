// What an admin sees and does. The console never shows a roll.
import { createAccount } from "~/features/accounts/change-account.server";
import { recordActivity } from "~/features/activity/record-activity.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import type { School } from "~/generated/prisma/client";
import { Conflict } from "~/lib/errors";
import { paged, type Page } from "~/lib/paging";
import { db, lockByName, transaction, type Prisma } from "~/platform/db.server";
import { lockSchool } from "../roll.server";
import { makeLead, nameOfSchool } from "../staff/change-staff.server";
import { addToStaff, welcomeToStaff } from "../staff/join-staff.server";
import { colleagues, listStaff, toColleague, type Colleague } from "../staff/list-staff.server";

export type SchoolRow = School & { staff: Colleague[]; pupils: number };

async function findSchools(
  query: Pick<Prisma.SchoolFindManyArgs, "where" | "skip" | "take">,
): Promise<SchoolRow[]> {
  const schools = await db().school.findMany({
    ...query,
    orderBy: [{ approvedAt: { sort: "desc", nulls: "first" } }, { id: "asc" }],
    include: { staff: colleagues, _count: { select: { pupils: { where: { leftAt: null } } } } },
  });
  return schools.map(({ staff, _count, ...school }) => ({
    ...school,
    staff: staff.map(toColleague),
    pupils: _count.pupils,
  }));
}

/** Those that are waiting come first. */
export function listSchools(page: number): Promise<Page<SchoolRow>> {
  return paged(page, 50, db().school.count(), findSchools);
}

export async function findSchool(id: string): Promise<SchoolRow | null> {
  return (await findSchools({ where: { id } }))[0] ?? null;
}

async function refuseIfHere(urn: string | null, field?: string): Promise<void> {
  if (!urn) return;
  await lockByName(`school-number:${urn}`);
  if ((await db().school.count({ where: { urn, approvedAt: { not: null } } })) === 0) return;
  throw new Conflict("That school is here already. Add this person to its staff instead.", {
    field,
  });
}

/** `email` is the lead's address, as the admin was shown it. */
export function approveSchool(
  adminId: string,
  id: string,
  email: string,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    await lockSchool(id);
    const school = await db().school.findUnique({ where: { id, approvedAt: null } });
    const [lead] = await listStaff(id);
    if (!school || lead?.email.toLowerCase() !== email)
      throw new Conflict("That request has changed, or has been dealt with.");
    await refuseIfHere(school.urn);
    await db().school.update({ where: { id }, data: { approvedAt: now, lastUsedAt: now } });
    await recordActivity(adminId, "school.approved", id);
    await sendMail({
      to: email,
      kind: "school",
      subject: `${school.name} is approved`,
      paragraphs: ["You can now bring in your roll, invite colleagues and make a link for pupils."],
      action: { label: "Open your school", path: "/school" },
    });
  });
}

/** An admin's word is that this address is an adult's. They give their name when they first sign in. */
async function accountFor(email: string): Promise<string> {
  await lockByName(`account:${email}`);
  const account = await db().account.findUnique({ where: { email }, select: { id: true } });
  return account?.id ?? createAccount(null, { email, accountType: "personal", ageBand: "adult" });
}

export function addStaffAsAdmin(
  adminId: string,
  schoolId: string,
  { email, isLead }: { email: string; isLead: boolean },
  now: Date,
): Promise<void> {
  return transaction(async () => {
    await lockSchool(schoolId);
    const name = await nameOfSchool(schoolId);
    if (await db().school.count({ where: { id: schoolId, approvedAt: null } }))
      throw new Conflict("Approve the school first.");
    const accountId = await accountFor(email);
    await addToStaff(schoolId, accountId, now);
    await recordActivity(adminId, "school.colleague_added", schoolId, { accountId });
    await (isLead ? makeLead(adminId, schoolId, accountId) : welcomeToStaff(email, name));
  });
}

/** It is approved from the start. With the name of one of the region's schools, it is that school. */
export function addSchool(
  adminId: string,
  { name, leadEmail }: { name: string; leadEmail: string },
  now: Date,
): Promise<string> {
  return transaction(async () => {
    const namesakes = (await db().listedSchool.findMany()).filter(
      (listed) => listed.name.toLowerCase() === name.toLowerCase(),
    );
    const listed = namesakes.length === 1 ? namesakes[0] : undefined;
    await refuseIfHere(listed?.urn ?? null, "name");
    const { id } = await db().school.create({
      data: { name, ...listed, approvedAt: now, lastUsedAt: now, createdAt: now },
    });
    await recordActivity(adminId, "school.added", id);
    await addStaffAsAdmin(adminId, id, { email: leadEmail, isLead: true }, now);
    return id;
  });
}
