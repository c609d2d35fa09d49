import { expect, test } from "vitest";
import { day } from "~/lib/dates";
import { usualReplyTime } from "./reply-time";

test.each([
  [[1, 1, 1, 1], null],
  [[0, 0, 0.1, 0.5, 60], "within a day"],
  [[10, 1, 2.1, 2, 30], "within 3 days"],
  [[7, 7, 7, 7, 7], "within a week"],
  [[1, 1, 1, 15, 15, 15], "within 3 weeks"],
])("waits of %j days read as %s", (waits, words) => {
  const answers = waits.map((days) => ({
    appliedAt: new Date(0),
    answeredAt: new Date(days * day),
  }));
  expect(usualReplyTime(answers)).toBe(words);
});
