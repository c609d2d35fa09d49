import type { Staff } from "~/features/accounts/account";
import { recordActivity } from "~/features/activity/record-activity.server";
import { publicCompany } from "~/features/companies/visibility.server";
import { year7InFor } from "~/features/schools/school-year";
import type { Company } from "~/generated/prisma/client";
import { londonDay, londonTime } from "~/lib/dates";
import { Conflict, found, invariant, UserError } from "~/lib/errors";
import { couldBeIdentifier } from "~/lib/identifier";
import { paged, type Page } from "~/lib/paging";
import { foldLetters } from "~/lib/text/slug";
import { db, lockRow, transaction, type Prisma } from "~/platform/db.server";
import type { RequestInput, TimeInput } from "../encounter-forms";
import { withSides } from "./find-requests.server";
import { tellSides } from "./tell-sides.server";

/** Without an owner, nobody would read the request. */
const openToSchools = {
  ...publicCompany,
  openTo: { has: "visit" },
  members: { some: { role: "owner" } },
} satisfies Prisma.CompanyWhereInput;

const select = { id: true, name: true, slug: true, town: true, sector: true } as const;

export type Host = Pick<Company, keyof typeof select>;

export function listOpenToSchools(page: number): Promise<Page<Host>> {
  const where = openToSchools;
  return paged(page, 25, db().company.count({ where }), (range) =>
    db().company.findMany({ where, select, orderBy: [{ name: "asc" }, { id: "asc" }], ...range }),
  );
}

export async function findHost(slug: string): Promise<(Host & { isOpen: boolean }) | null> {
  if (!couldBeIdentifier(slug)) return null;
  const where = { ...publicCompany, slugs: { some: { slug } } };
  const host = await db().company.findFirst({ where, select });
  if (!host) return null;
  const open = await db().company.count({ where: { ...openToSchools, id: host.id } });
  return { ...host, isOpen: open > 0 };
}

export function readTime({ date, time }: TimeInput, now: Date): Date {
  if (date < londonDay(now)) throw new UserError("That day has gone by.", { field: "date" });
  return invariant(londonTime(`${date}T${time}`), "a date and a time that the form checked");
}

const asWords = (text: string): string =>
  ` ${foldLetters(text)
    .split(/[^\p{L}]+/u)
    .join(" ")} `;

/** For words that go to the company. A first name alone is too common a word to look for. */
export async function refusePupilNames(
  schoolId: string,
  field: string,
  text: string | null,
): Promise<void> {
  if (!text) return;
  const words = asWords(text);
  const roll = await db().pupil.findMany({
    where: { schoolId, firstName: { not: "" }, lastName: { not: "" } },
    select: { firstName: true, lastName: true },
  });
  const named = roll.find(({ firstName, lastName }) =>
    [`${firstName} ${lastName}`, `${lastName} ${firstName}`].some((name) =>
      words.includes(` ${asWords(name).trim()} `),
    ),
  );
  if (named)
    throw new UserError(
      `${named.firstName} ${named.lastName} is on your roll. Take the name out, as the company will read this.`,
      { field },
    );
}

/** It gives the request's id. */
export function askCompany(
  staff: Staff,
  slug: string,
  input: RequestInput,
  now: Date,
): Promise<string> {
  const { schoolId } = staff;
  const { kind, minutes, pupils, note } = input;
  return transaction(async () => {
    await lockRow("companies", found(await findHost(slug)).id, "read");
    const host = found(await findHost(slug));
    if (!host.isOpen) throw new Conflict(`${host.name} is not taking requests from schools.`);
    const startsAt = readTime(input, now);
    await refusePupilNames(schoolId, "note", note);

    const request = await db().encounterRequest.create({
      data: {
        ...{ schoolId, kind, minutes, pupils, note, startsAt },
        companyId: host.id,
        employer: host.name,
        askedById: staff.id,
        year7In: year7InFor(input.year, input.date),
        proposedAt: startsAt,
        waitingFor: "company",
      },
      include: withSides,
    });
    await recordActivity(staff.id, "school.request_sent", schoolId, { requestId: request.id });
    await tellSides(request, ["company"], {
      label: "A request from a school",
      paragraphs: ["You can accept, suggest another date or decline."],
      quote: note,
      button: "Answer the school",
    });
    return request.id;
  });
}
