import { TZDate } from "@date-fns/tz";
import { format } from "date-fns";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addDaysTo,
  dateToDay,
  dayToDate,
  endOfDay,
  formatDate,
  formatDateTime,
  londonDay,
  londonTime,
  toLondonInput,
} from "./dates";

test.each([
  ["2026-07-01", "2026-07-01T22:59:59.999Z"],
  ["2026-12-01", "2026-12-01T23:59:59.999Z"],
  ["2026-03-28", "2026-03-28T23:59:59.999Z"],
  ["2026-03-29", "2026-03-29T22:59:59.999Z"],
  ["2026-10-24", "2026-10-24T22:59:59.999Z"],
  ["2026-10-25", "2026-10-25T23:59:59.999Z"],
])("%s ends at %s", (day, end) => {
  expect(endOfDay(day).toISOString()).toBe(end);
  expect(londonDay(new Date(end))).toBe(day);
  expect(londonDay(new Date(Date.parse(end) + 1))).toBe(addDaysTo(day, 1));
});

test("a deadline stays on its day however often it is saved", () => {
  const savedTwice = dayToDate(dateToDay(dayToDate("2026-08-13")));
  expect(formatDate(savedTwice)).toBe("13 Aug 2026");
});

test.each([
  ["2026-07-01T09:30", "2026-07-01T08:30:00.000Z"],
  ["2026-01-01T09:30", "2026-01-01T09:30:00.000Z"],
  ["2026-03-29T01:30", "2026-03-29T01:30:00.000Z"],
  ["2026-03-29T02:00", "2026-03-29T01:00:00.000Z"],
  ["2026-10-25T01:30", "2026-10-25T00:30:00.000Z"],
  ["2026-10-25T02:00", "2026-10-25T02:00:00.000Z"],
  ["2026-02-30T09:00", undefined],
  ["2026-07-01T25:00", undefined],
  ["tomorrow", undefined],
])("%s in London is %s", (input, moment) => {
  expect(londonTime(input)?.toISOString()).toBe(moment);
});

test.each([null, undefined, "", "soon", new Date(NaN)])("%s is shown as Recently", (date) => {
  expect([formatDate(date), formatDateTime(date)]).toEqual(["Recently", "Recently"]);
});

test("September is Sep", () => {
  expect(formatDateTime("2026-09-02T23:05:00Z")).toBe("3 Sep 2026, 12:05 AM");
});

test("any moment is written as date-fns writes it in London", () => {
  const moments = fc.date({ min: new Date("1990"), max: new Date("2060"), noInvalidDate: true });
  fc.assert(
    fc.property(moments, (date) => {
      const inLondon = new TZDate(date, "Europe/London");
      expect(formatDateTime(date)).toBe(format(inLondon, "d MMM yyyy, h:mm a"));
      expect(toLondonInput(date)).toBe(format(inLondon, "yyyy-MM-dd'T'HH:mm"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
