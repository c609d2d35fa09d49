import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSalary } from "./salary";

test.each([
  ["£22-25k", 22_000, 25_000, "year"],
  ["£22k – £25.5K DOE", 22_000, 25_500, "year"],
  ["£22,000 to £25,000 per annum, depending on experience", 22_000, 25_000, "year"],
  ["Between £22,000 and £25,000", 22_000, 25_000, "year"],
  ["24000", 24_000, 24_000, "year"],
  ["c£30k p.a.", 30_000, 30_000, "year"],
  ["Salary: £28,000 + £2,000 bonus", 28_000, 28_000, "year"],
  ["£25,000 (37.5 hours per week)", 25_000, 25_000, "year"],
  ["Up to £30k", null, 30_000, "year"],
  ["From £22,000 a year", 22_000, null, "year"],
  ["£30k+", 30_000, null, "year"],
  ["£8.50/hr", 8.5, 8.5, "hour"],
  ["£12.21ph plus tips", 12.21, 12.21, "hour"],
  ["£12 - £14.50 an hour", 12, 14.5, "hour"],
  ["Hourly rate: £13", 13, 13, "hour"],
  ["£250 per day", 250, 250, "day"],
  ["£320 p/w", 320, 320, "week"],
  ["£1,800 pcm", 1800, 1800, "month"],
  ["£24,000 per annum, inc benefits", 24_000, 24_000, "year"],
  ["£24,000 - £26,000 per annum, negotiable, incl. pension", 24_000, 26_000, "year"],
  ["£26k, excellent benefits", 26_000, 26_000, "year"],
  ["£12.50 hr", 12.5, 12.5, "hour"],
  ["£13-15 hr", 13, 15, "hour"],
  ["£12.50hr", 12.5, 12.5, "hour"],
  ["£12.50 p hour", 12.5, 12.5, "hour"],
  ["£13 - £15 hour, weekly pay", 13, 15, "hour"],
  ["12 pounds an hour", 12, 12, "hour"],
  ["£12.21 per hour (National Living Wage)", 12.21, 12.21, "hour"],
  ["£14 per hour PAYE, 40 hour week", 14, 14, "hour"],
  ["£180 day rate", 180, 180, "day"],
  ["£450 week", 450, 450, "week"],
  ["£2,000 month", 2000, 2000, "month"],
  ["£24,000 per anum", 24_000, 24_000, "year"],
  ["£24,000 p. a. dep. on exp", 24_000, 24_000, "year"],
  ["Salary range: £24,000 - £27,000", 24_000, 27_000, "year"],
  ["Band 5: £29,000 to £36,000", 29_000, 36_000, "year"],
  ["£29,000 (Grade C)", 29_000, 29_000, "year"],
  ["To £35k", null, 35_000, "year"],
  ["Up to circa £35,000", null, 35_000, "year"],
  ["Starts at £23,000", 23_000, null, "year"],
])("%s is %s to %s a %s", (typed, min, max, period) => {
  expect(parseSalary(typed)).toEqual({ min, max, period });
});

test.each([
  "",
  "Competitive",
  "Competitive + £2,000 bonus",
  "National Minimum Wage",
  "£500",
  "£24,000 pro rata",
  "£45k OTE",
  "$40,000",
  "£15,000 for 6 months",
  "£12,000 per quarter",
  "£7.55/hr rising to £10/hr",
  "£25,000 per hour",
  "£25k-£22k",
  "£12/hr - £25,000 a year",
  "£22.000",
  "37.5 hours per week",
  "40 hour week",
  "40 hr",
  "£24,000 monthly pay",
  "£12.50/hr - 37.5 hr",
  "£12 - 40 hr",
  "30 day",
  "52 week",
  "Band 5",
  "Grade 7 per hour",
  "Band 5 - 6 per hour",
  "£24,000 per annum, inc benefits, pro-rata",
  "£30,000 inc bonus",
  "£14 hr inc holiday pay",
  "£2,000 pension",
  "£12,000 benefits package",
  "£20,000 year 1, £24,000 year 2",
  "£3,000 week 1 bonus",
])("%j is shown as typed, with no range", (typed) => {
  expect(parseSalary(typed)).toBeUndefined();
});

test("a yearly range reads the same however it is written", () => {
  const style = fc.constantFrom(
    (k) => `£${k}k`,
    (k) => `£${k},000`,
    (k) => `${k}000`,
    (k) => `£ ${k},000.00`,
  );
  const dash = fc.constantFrom("-", " - ", " – ", " to ");
  const ending = fc.constantFrom("", " pa", " per year", "/yr", " + benefits", " (negotiable)");
  const thousands = fc.integer({ min: 10, max: 99 });
  fc.assert(
    fc.property(thousands, thousands, style, dash, ending, (a, b, write, to, end) => {
      const [min, max] = [Math.min(a, b), Math.max(a, b)];
      expect(parseSalary(write(min) + to + write(max) + end)).toEqual({
        min: min * 1000,
        max: max * 1000,
        period: "year",
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("whatever is read from a jumble of pay words is a real range", () => {
  const words = "£ k - to from up per hour day year pa /hr + , . doe 0 5 12 25 000 8.50 99999";
  const piece = fc.constantFrom(...words.split(" "), " ", "£12", "£25k", " per hour");
  let read = 0;
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 6 }), (typed) => {
      const salary = parseSalary(typed);
      if (!salary) return;
      read += 1;
      const [low, high] = [salary.min ?? salary.max, salary.max ?? salary.min];
      expect([low >= 3, low <= high, high <= 500_000]).toEqual([true, true, true]);
    }),
    { seed: 1, numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(20);
});
