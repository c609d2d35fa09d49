/**
 * A stop's unbeaten journeys, in order: each leaves and arrives later than the last. A
 * search makes a great many, so each is three plain numbers: when it arrives, when it left the origin,
 * and which boarding it ends with.
 */
export type Profile = number[];

export const entrySize = 3;

/** The position of the last that has arrived by a time. It is negative if none has. */
export function lastBy(profile: Profile, time: number): number {
  let index = profile.length - entrySize;
  while (index >= 0 && (profile[index] ?? 0) > time) index -= entrySize;
  return index;
}

export function leavesAt(profile: Profile, index: number): number {
  return index < 0 ? -Infinity : (profile[index + 1] ?? 0);
}

/** Puts one in after `index`, in place of any that it beats. */
export function addEntry(
  profile: Profile,
  index: number,
  arrives: number,
  leaves: number,
  boarding: number,
): void {
  const start = index >= 0 && profile[index] === arrives ? index : index + entrySize;
  let end = index + entrySize;
  while (end < profile.length && leavesAt(profile, end) <= leaves) end += entrySize;
  if (end < profile.length && end - start !== entrySize)
    return void profile.splice(start, end - start, arrives, leaves, boarding);
  if (end - start > entrySize) profile.length = start;
  profile[start] = arrives;
  profile[start + 1] = leaves;
  profile[start + 2] = boarding;
}
