import { fullName, type Actor } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { notify } from "~/features/notifications/notify.server";
import { sendMail } from "~/features/notifications/send-mail.server";
import { NotFound, UserError } from "~/lib/errors";
import { paged, type Page } from "~/lib/paging";
import { db, lockRow, Prisma, transaction } from "~/platform/db.server";

export const statusFields = {
  name: true,
  email: true,
  school: true,
  approvedAt: true,
  account: { select: { email: true, ageBand: true, suspendedAt: true } },
} satisfies Prisma.TeacherSelect;

type Teacher = Prisma.TeacherGetPayload<{ select: typeof statusFields }>;

export type TeacherStatus = "none" | "waiting" | "approved";

/** An approval is of an adult at one address, and lapses if either changes. */
export function statusOf({ email, approvedAt, account }: Teacher): TeacherStatus {
  if (account.email !== email || account.ageBand !== "adult" || account.suspendedAt) return "none";
  return approvedAt ? "approved" : "waiting";
}

export async function findTeacherStatus(actor: Actor): Promise<TeacherStatus> {
  const teacher = await db().teacher.findUnique({
    where: { accountId: actor.id },
    select: statusFields,
  });
  return teacher ? statusOf(teacher) : "none";
}

/** Those of these addresses that are an approved teacher's, in lower case. */
export async function findApprovedTeachers(addresses: string[]): Promise<string[]> {
  if (addresses.length === 0) return [];
  const teachers = await db().teacher.findMany({
    where: { email: { in: addresses } },
    select: statusFields,
  });
  return teachers
    .filter((teacher) => statusOf(teacher) === "approved")
    .map(({ email }) => email.toLowerCase());
}

export function askToBeTeacher(actor: Actor, school: string, now: Date): Promise<void> {
  return transaction(async () => {
    await lockRow("accounts", actor.id);
    if (actor.ageBand !== "adult" || !fullName(actor)) {
      throw new UserError("Your profile needs your name, and must say that you are 18 or over.", {
        status: 403,
      });
    }
    if ((await findTeacherStatus(actor)) !== "none") return;
    const asked = {
      name: fullName(actor),
      email: actor.email,
      school,
      approvedAt: null,
      createdAt: now,
    };
    await db().teacher.upsert({
      where: { accountId: actor.id },
      create: { accountId: actor.id, ...asked },
      update: asked,
      select: { accountId: true },
    });
    await recordActivity(actor.id, "account.teacher_asked", actor.id);
  });
}

export type TeacherRow = Pick<Teacher, "name" | "email" | "school" | "approvedAt"> & {
  id: string;
  createdAt: Date;
};

/** Those who are waiting come first. */
export function listTeachers(page: number): Promise<Page<TeacherRow>> {
  return paged(page, 50, db().teacher.count(), async (range) => {
    const teachers = await db().teacher.findMany({
      orderBy: [{ approvedAt: { sort: "desc", nulls: "first" } }, { accountId: "asc" }],
      ...range,
    });
    return teachers.map(({ accountId, ...teacher }) => ({ id: accountId, ...teacher }));
  });
}

/** `email` is the address that the admin was shown. */
export function approveTeacher(
  adminId: string,
  accountId: string,
  email: string,
  now: Date,
): Promise<void> {
  return transaction(async () => {
    const { count } = await db().teacher.updateMany({
      where: { accountId, email, account: { email }, approvedAt: null },
      data: { approvedAt: now },
    });
    if (count === 0)
      throw new UserError("That request has changed, or has been dealt with.", { status: 409 });
    await recordActivity(adminId, "account.teacher_approved", accountId);
    await sendMail({
      to: email,
      kind: "teacher",
      subject: "You can now make class links",
      paragraphs: [
        "A class link fills in your address and your school's week for each pupil who joins.",
      ],
      action: { label: "Make a class link", path: "/placements/classes" },
    });
  });
}

/** For a teacher whose account is being deleted. */
export async function forgetTeacher(accountId: string): Promise<void> {
  await db().teacher.deleteMany({ where: { accountId } });
}

/** Refuses a request, or takes an approval back. Their classes go with it. */
export function removeTeacher(adminId: string, accountId: string): Promise<void> {
  return transaction(async () => {
    const pupils = await db().classPupil.findMany({
      where: { class: { teacherId: accountId } },
      select: { accountId: true },
    });
    if ((await db().teacher.deleteMany({ where: { accountId } })).count === 0) throw new NotFound();
    await recordActivity(adminId, "account.teacher_refused", accountId);
    for (const pupil of pupils) {
      const subject = "Your work experience class has been closed";
      await notify(pupil.accountId, {
        kind: "teacher",
        subject,
        summary: subject,
        essential: true,
        paragraphs: [
          "We no longer list the person who ran it as a teacher. They have been taken off any work experience that is not confirmed yet. Please ask your school whose address to give, and put it on the placement's page.",
        ],
        action: { label: "See your applications", path: "/account/applications" },
      });
    }
    const subject = "You cannot make class links";
    await notify(accountId, {
      kind: "teacher",
      subject,
      summary: subject,
      essential: true,
      paragraphs: [
        "We could not confirm that you teach at that school. Pupils can still name your address themselves.",
      ],
      action: { label: "Tell us if this is a mistake", path: "/contact" },
    });
  });
}
