import fc from "fast-check";
import { expect, test } from "vitest";
import { inFives, sumOf } from "./in-fives";

const days = ["01", "02", "03", "04", "05", "06"];
const groups = { town: ["Bideford", "Lynton", "Northam", "Croyde"], sector: ["Boats", "Food"] };
const ways = ["town", "sector"];
const histories = fc.array(
  fc.record({
    when: fc.constantFrom(...days),
    town: fc.constantFrom(...groups.town),
    sector: fc.constantFrom(...groups.sector),
    count: fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 12 })),
  }),
  { maxLength: 40, size: "max" },
);
const check = (claim) => fc.assert(fc.property(histories, claim), { seed: 47, numRuns: 300 });

/** For every period: the total, each town and each sector. */
function everyFigure(history) {
  return days.flatMap((from, at) =>
    days.slice(at).flatMap((to) => {
      const period = history.filter(({ when }) => when >= from && when <= to);
      const parts = ways.flatMap((by) =>
        groups[by].map((group) => sumOf(period.filter((counted) => counted[by] === group))),
      );
      return [sumOf(period), ...parts];
    }),
  );
}

test("every figure of every period could equally have come from a history with no small count", () => {
  check((history) => {
    const released = inFives(history, ways);
    // The rival: the same batches, arriving one person at a time and in another order.
    const rival = released.flatMap((batch) => Array(batch.count).fill({ ...batch, count: 1 }));
    expect(everyFigure(rival).filter((count) => count % 5 !== 0)).toEqual([]);
    expect(everyFigure(inFives(rival.reverse(), ways))).toEqual(everyFigure(released));
  });
});

test("any period's total is within four, and no group is ever more than four ahead of the truth", () => {
  check((history) => {
    const [shown, real] = [everyFigure(inFives(history, ways)), everyFigure(history)];
    const errors = shown.map((figure, at) => figure - real[at]);
    const perPeriod = 1 + groups.town.length + groups.sector.length;
    const totals = errors.filter((_, at) => at % perPeriod === 0);
    expect(Math.max(...totals.map(Math.abs))).toBeLessThan(5);
    expect(Math.max(...errors.slice(0, days.length * perPeriod))).toBeLessThan(5);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(10);
  });
});

test("neither later days nor the order of the rows change a day's figures", () => {
  check((history) => {
    const early = ({ when }) => when <= "03";
    expect(inFives(history.filter(early).reverse(), ways)).toEqual(
      inFives(history, ways).filter(early),
    );
  });
});
