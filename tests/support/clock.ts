import { onTestFinished, vi } from "vitest";

/** Sets the time for the rest of this test, for the site too. The clock keeps ticking from there. */
export function moveClock(to: Date | string | number) {
  const now = new Date(to);
  vi.useRealTimers();
  vi.useFakeTimers({ now, toFake: ["Date"], shouldAdvanceTime: true, advanceTimeDelta: 2 });
  onTestFinished(() => void vi.useRealTimers());
}

export function moveClockBy(milliseconds: number) {
  moveClock(Date.now() + milliseconds);
}
