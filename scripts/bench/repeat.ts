import { setTimeout as sleep } from "node:timers/promises";

/** Starts something every so often, whether or not the last has finished, until some work is done. */
export async function repeatDuring<Outcome>(
  work: Promise<unknown>,
  everyMs: number,
  start: () => Promise<Outcome>,
): Promise<Outcome[]> {
  const started: Promise<Outcome>[] = [];
  const done = work.then(() => true);
  do started.push(start());
  while (!(await Promise.race([done, sleep(everyMs, false)])));
  return Promise.all(started);
}
