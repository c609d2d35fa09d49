// Each writes one valid row, makes whatever it depends on, and takes any column as an override.
import { year7InFor } from "~/features/schools/school-year";
import { addDaysTo, day, dayToDate, londonDay } from "~/lib/dates";
import { db } from "~/platform/db.server";
import { randomToken } from "~/platform/tokens.server";
import { createAccount } from "./factories";

const today = () => londonDay(new Date());
const inYear = (year: number | null) => year && year7InFor(year, today());

export function createSchool(fields = {}) {
  const now = new Date();
  return db().school.create({
    data: { name: "Combe School", approvedAt: now, lastUsedAt: now, ...fields },
  });
}

/** With no `schoolId`, the lead of a new school. Otherwise a colleague. The result serves as a `Staff`. */
export async function createStaff({ schoolId = "", role = "", approved = true, ...fields } = {}) {
  const { id, name } = schoolId
    ? await db().school.findUniqueOrThrow({ where: { id: schoolId } })
    : await createSchool(approved ? {} : { approvedAt: null });
  const account = await createAccount({ firstName: "Tess", lastName: "Chalk", ...fields });
  const post = await db().staffMember.create({
    data: {
      accountId: account.id,
      schoolId: id,
      email: account.email,
      role: role || (schoolId ? "colleague" : "lead"),
    },
  });
  return { ...account, schoolId: id, school: approved ? { id, name, role: post.role } : null };
}

/** A row in Year 10. With `account`, it has that account, and their name. */
export function createPupil(schoolId: string, { year = 10, account = null, ...fields } = {}) {
  return db().pupil.create({
    data: {
      schoolId,
      firstName: account?.firstName ?? "Pip",
      lastName: account?.lastName ?? "Reed",
      year7In: inYear(year),
      ...(account && { accountId: account.id, agreedAt: new Date() }),
      ...fields,
    },
  });
}

/** Its week starts in ten days. With `year`, it takes in that whole year. */
export function createGroup(schoolId: string, { year = null, ...fields } = {}) {
  return db().group.create({
    data: {
      schoolId,
      name: "Year 10",
      year7In: inYear(year),
      startsOn: dayToDate(addDaysTo(today(), 10)),
      endsOn: dayToDate(addDaysTo(today(), 14)),
      token: randomToken().slice(0, 16),
      linkExpiresAt: new Date(Date.now() + 30 * day),
      ...fields,
    },
  });
}
