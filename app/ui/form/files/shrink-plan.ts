/** A picture no heavier than this is sent as it is, and shrinking stops once it is reached. */
export const lightEnoughBytes = 300 * 1024;

const longestSide = 1600;
const quality = { first: 85, lowest: 50, step: 8 };
const downscale = 0.85;
const mostAttempts = 8;
const floor = { longSide: 320, shortSide: 64 };

export interface Attempt {
  width: number;
  height: number;
  /** From 0 to 1. */
  quality: number;
}

/** What to try, in order, until a picture is light enough: less quality first, then fewer pixels. */
export function shrinkPlan(width: number, height: number): Attempt[] {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  const smallest = Math.min(1, Math.max(floor.longSide / long, floor.shortSide / short));
  let scale = Math.max(smallest, Math.min(1, longestSide / long));
  let percent = quality.first;

  const plan: Attempt[] = [];
  while (plan.length < mostAttempts) {
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    plan.push({ ...size, quality: percent / 100 });
    if (percent > quality.lowest) percent = Math.max(quality.lowest, percent - quality.step);
    else if (scale > smallest) scale = Math.max(smallest, scale * downscale);
    else break;
  }
  return plan;
}
