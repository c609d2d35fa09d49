import { placementDates } from "~/features/jobs/advert";
import { dateToDay } from "~/lib/dates";

interface Days {
  startsOn: Date | string;
  endsOn: Date | string;
}

/** The group that a pupil joined, or else the one for their year. */
export function groupOf<Group extends { id: string; year7In: number | null }>(
  { groupId, year7In }: { groupId: string | null; year7In: number | null },
  groups: Group[],
): Group | undefined {
  return (
    groups.find(({ id }) => id === groupId) ??
    groups.find((group) => year7In !== null && group.year7In === year7In)
  );
}

export function describeWeek({ startsOn, endsOn }: Days): string | null {
  return placementDates({ startsOn: dateToDay(startsOn), endsOn: dateToDay(endsOn) });
}

/** A warning, if any of these days is outside the ones that a group still has to come. */
export function warnOfOtherDates(
  days: Days | null,
  week: (Days & { name: string }) | null,
  today: string,
): string | null {
  if (!days || !week || dateToDay(week.endsOn) < today) return null;
  const isWithin =
    dateToDay(week.startsOn) <= dateToDay(days.startsOn) &&
    dateToDay(days.endsOn) <= dateToDay(week.endsOn);
  return isWithin
    ? null
    : `This is for ${describeWeek(days)}, but ${week.name} goes out on ${describeWeek(week)}. Check that the school allows these dates.`;
}
