// A pupil's year is kept as the September in which their Year 7 began, so everybody moves up by
// themselves. Each `day` is YYYY-MM-DD.

export const yearGroups = [7, 8, 9, 10, 11, 12, 13];

/** The calendar year of the September that began this school year. */
export function schoolYearOf(day: string): number {
  return Number(day.slice(0, 4)) - (day.slice(5) < "09-01" ? 1 : 0);
}

export function yearGroupOf(year7In: number, day: string): number {
  return 7 + schoolYearOf(day) - year7In;
}

export function year7InFor(yearGroup: number, day: string): number {
  return 7 + schoolYearOf(day) - yearGroup;
}

/** "Year 10", or null where the roll does not say. */
export function describeYear(year7In: number | null, day: string): string | null {
  return year7In === null ? null : `Year ${yearGroupOf(year7In, day)}`;
}
