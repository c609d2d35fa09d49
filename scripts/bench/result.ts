export interface Result {
  measure: string;
  figure: string;
  target?: string;
  met?: boolean;
}

export function under(measure: string, value: number, limit: number, unit: string): Result {
  const round = (number: number): string => `${Number(number.toPrecision(3))} ${unit}`;
  return { measure, figure: round(value), target: `under ${round(limit)}`, met: value < limit };
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** A row of a Markdown table. */
export function printResult({ measure, figure, target = "", met }: Result): void {
  console.log(`| ${measure} | ${figure} | ${target} | ${met === false ? "missed" : ""} |`);
}
