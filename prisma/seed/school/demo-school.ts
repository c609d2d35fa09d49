import { schoolYearOf, year7InFor } from "~/features/schools/school-year";
import { addDaysTo, dayToDate, londonDay, londonHour, weekdayOf } from "~/lib/dates";
import { retention } from "~/lib/retention";
import { randomToken } from "~/platform/tokens.server";
import { dayFromToday, daysBefore } from "../fields";
import { accountId, accountRow, demoPeople, emailOf } from "../people";
import { idFor, inTurn, randomFor } from "../random";
import type { Rows } from "../rows";
import { colleague, firstNames, lastNames, pastEncounters, schoolName } from "./content";
import { familyPlacements, type FamilyRows, type SeedPupil, type Week } from "./family-placements";

const schoolId = idFor("school", demoPeople.teacher);
const years = [7, 8, 9, 10, 11];
const pupilsInAYear = 90;

function pupilRow(name: string, year: number, index: number, today: string): SeedPupil {
  const [firstName = "", lastName = ""] = name.split(" ");
  const year7In = year7InFor(year, today);
  return {
    ...{ id: idFor("pupil", name), schoolId, firstName, lastName, year7In },
    tutorGroup: `${year}${inTurn(["A", "B", "C"], index)}`,
    schoolRef: `A${year7In}${String(index).padStart(3, "0")}`,
  };
}

/** A few have no address of their own, and fewer have none at all. */
function yearGroup(year: number, today: string): SeedPupil[] {
  return Array.from({ length: pupilsInAYear }, (_, index) => {
    const turn = year * pupilsInAYear + index;
    const name = `${inTurn(firstNames, turn)} ${inTurn(lastNames, turn)}`;
    return {
      ...pupilRow(name, year, index, today),
      email: index % 7 === 0 ? null : emailOf(name),
      parentEmail: index === 77 || index === 84 ? null : emailOf(`Parent of ${name}`),
    };
  });
}

type EncounterRows = Required<Pick<Rows, "encounters" | "attendances">>;

function encounterRows(pupils: SeedPupil[], now: Date): EncounterRows {
  const each = pastEncounters.map(({ year, tutorGroup, daysAgo, ...encounter }) => {
    const id = idFor("encounter", encounter.employer);
    const year7In = year7InFor(year, londonDay(now));
    const random = randomFor(id);
    const attendances = pupils
      .filter((each) => each.year7In === year7In && (!tutorGroup || each.tutorGroup === tutorGroup))
      .map((pupil) => ({
        ...{ encounterId: id, pupilId: pupil.id, year7In, tutorGroup: pupil.tutorGroup },
        absent: random.between(1, 15) === 1,
      }));
    const row = {
      ...{ ...encounter, id, schoolId, heldOn: dayFromToday(now, -daysAgo) },
      groups: [tutorGroup ? `${year7In}/${tutorGroup}` : String(year7In)],
      came: attendances.filter(({ absent }) => !absent).length,
    };
    return { row, attendances };
  });
  return {
    encounters: each.map(({ row }) => row),
    attendances: each.flatMap(({ attendances }) => attendances),
  };
}

type SchoolRows = FamilyRows &
  EncounterRows &
  Pick<Rows, "schools" | "staff" | "groups" | "pupils" | "encounterRequests">;

/** Year 10 goes out in `week`, and has the pupils who are `joined` as well as its own. */
export function demoSchool(joined: string[], week: Week, now: Date): SchoolRows {
  const today = londonDay(now);
  const year10 = year7InFor(10, today);
  const roll = years.flatMap((year) => yearGroup(year, today));
  const withAccounts = joined.map((name, index) => ({
    ...pupilRow(name, 10, pupilsInAYear + index, today),
    ...{ email: emailOf(name), accountId: accountId(name), agreedAt: daysBefore(now, 7) },
  }));
  const pupils = [...roll, ...withAccounts];
  const families = familyPlacements(
    roll.filter(({ year7In }) => year7In === year10),
    week,
    now,
  );
  const talkAt = londonHour(addDaysTo(today, 30 - weekdayOf(today)), 9);
  const staffRow = (name: string): Record<"accountId" | "email" | "schoolId", string> => ({
    accountId: accountId(name),
    email: emailOf(name),
    schoolId,
  });
  return {
    ...families,
    ...encounterRows(pupils, now),
    pupils,
    accounts: [
      ...families.accounts,
      accountRow(colleague, "personal", "adult", daysBefore(now, 8)),
    ],
    schools: [{ id: schoolId, name: schoolName, approvedAt: daysBefore(now, 9) }],
    staff: [
      { ...staffRow(demoPeople.teacher), role: "lead" },
      { ...staffRow(colleague), role: "colleague" },
    ],
    groups: [
      {
        ...{ schoolId, name: "Year 10", year7In: year10, token: randomToken() },
        startsOn: dayToDate(week.startsOn),
        endsOn: dayToDate(week.endsOn),
        linkExpiresAt: daysBefore(now, -retention.groupLinkDays),
      },
    ],
    encounterRequests: [
      {
        ...{ schoolId, companyId: idFor("company", "anvil"), employer: "Tawny Anvil Engineering" },
        ...{ kind: "talk", startsAt: talkAt, proposedAt: talkAt, waitingFor: "company" },
        ...{ minutes: 60, year7In: schoolYearOf(today), pupils: pupilsInAYear },
        askedById: accountId(demoPeople.teacher),
        note: "Year 7 are building bridges from spaghetti, and would like to meet somebody who builds real ones.",
      },
    ],
  };
}
