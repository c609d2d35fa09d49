import { setTimeout } from "node:timers/promises";

/** Whether the work ends well, and in time. Work that is late is not stopped. */
export function succeedsWithin(ms: number, work: () => Promise<unknown>): Promise<boolean> {
  const outcome = work().then(
    () => true,
    () => false,
  );
  return Promise.race([outcome, setTimeout(ms, false, { ref: false })]);
}
