import { fullName } from "~/features/accounts/account";
import { onRoll } from "~/features/schools/roll.server";
import type { Encounter } from "~/generated/prisma/client";
import { dateToDay } from "~/lib/dates";
import { couldBeIdentifier } from "~/lib/identifier";
import { paged, type Page } from "~/lib/paging";
import { db, type Prisma } from "~/platform/db.server";
import { byGroup, groupsOf, splitGroups, type Grouped } from "./audience";

export type EncounterSummary = Pick<
  Encounter,
  "id" | "kind" | "employer" | "minutes" | "groups" | "came"
> & { heldOn: string };

export type ExpectedPupil = Grouped & { id: string; name: string; absent: boolean };

/** What staff recorded themselves. A placement is changed only by its reference. */
function eventsOf(schoolId: string): Prisma.EncounterWhereInput {
  return { schoolId, kind: { not: "placement" } };
}

export function ownEvent(schoolId: string, id: string): Prisma.EncounterWhereInput {
  return { ...eventsOf(schoolId), id: couldBeIdentifier(id) ? id : "" };
}

function summarise({ heldOn, ...row }: Encounter): EncounterSummary {
  const { id, kind, employer, minutes, groups, came } = row;
  return { id, kind, employer, minutes, groups, came, heldOn: dateToDay(heldOn) };
}

export function listEncounters(schoolId: string, page: number): Promise<Page<EncounterSummary>> {
  const where = eventsOf(schoolId);
  return paged(page, 25, db().encounter.count({ where }), async (range) => {
    const orderBy = [{ heldOn: "desc" } as const, { id: "asc" } as const];
    return (await db().encounter.findMany({ where, orderBy, ...range })).map(summarise);
  });
}

export async function findEncounter(
  schoolId: string,
  id: string,
): Promise<EncounterSummary | null> {
  const row = await db().encounter.findFirst({ where: ownEvent(schoolId, id) });
  return row && summarise(row);
}

/** By tutor group, and then by surname. */
export async function listExpected(schoolId: string, id: string): Promise<ExpectedPupil[]> {
  const rows = await db().attendance.findMany({
    where: { encounter: ownEvent(schoolId, id) },
    orderBy: [{ pupil: { lastName: "asc" } }, { pupil: { firstName: "asc" } }],
    include: { pupil: { select: { firstName: true, lastName: true } } },
  });
  return rows.sort(byGroup).map(({ pupilId, pupil, year7In, tutorGroup, absent }) => ({
    id: pupilId,
    name: fullName(pupil),
    year7In,
    tutorGroup,
    absent,
  }));
}

export interface Choices {
  years: string[];
  tutorGroups: string[];
  /** Those that the school has met lately. */
  employers: string[];
}

/** What the form offers: the groups on today's roll, and any that the record already has. */
export async function listChoices(schoolId: string, recorded: string[] = []): Promise<Choices> {
  const [groups, met] = await Promise.all([
    db().pupil.groupBy({ by: ["year7In", "tutorGroup"], where: onRoll(schoolId) }),
    db().encounter.findMany({
      where: eventsOf(schoolId),
      orderBy: { heldOn: "desc" },
      take: 100,
      select: { employer: true },
    }),
  ]);
  return {
    ...splitGroups([...groups.flatMap(groupsOf), ...recorded]),
    employers: [...new Set(met.map(({ employer }) => employer))],
  };
}
