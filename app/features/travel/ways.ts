/**
 * The ways to one stop that nothing beats, in order: each leaves and arrives later than the last. A
 * search makes a great many, so each is three plain numbers: when it arrives, when it left the origin,
 * and which boarding it ends with.
 */
export type Ways = number[];

export const waySize = 3;

/** The position of the last that has arrived by a time. It is negative if none has. */
export function lastBy(ways: Ways, time: number): number {
  let index = ways.length - waySize;
  while (index >= 0 && (ways[index] ?? 0) > time) index -= waySize;
  return index;
}

export function leavesAt(ways: Ways, index: number): number {
  return index < 0 ? -Infinity : (ways[index + 1] ?? 0);
}

/** Puts one in after `index`, in place of any that it beats. */
export function addWay(
  ways: Ways,
  index: number,
  arrives: number,
  leaves: number,
  boarding: number,
): void {
  const start = index >= 0 && ways[index] === arrives ? index : index + waySize;
  let end = index + waySize;
  while (end < ways.length && leavesAt(ways, end) <= leaves) end += waySize;
  if (end < ways.length && end - start !== waySize)
    return void ways.splice(start, end - start, arrives, leaves, boarding);
  if (end - start > waySize) ways.length = start;
  ways[start] = arrives;
  ways[start + 1] = leaves;
  ways[start + 2] = boarding;
}
