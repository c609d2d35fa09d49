import { expect, test } from "vitest";
import { demoJobs } from "./demo-jobs";

test.for([
  ["on Saturdays, from 9am to 4pm", { hoursFrom: "09:00", hoursTo: "16:00", days: ["Sat"] }],
  [
    "four hours each weekend morning",
    { hoursFrom: "08:00", hoursTo: "12:00", days: ["Sat", "Sun"] },
  ],
  [
    "5pm to 10pm, Monday to Thursday",
    { hoursFrom: "17:00", hoursTo: "22:00", days: ["Mon", "Tue", "Wed", "Thu"] },
  ],
  ["The hours are 9am to 3.30pm", { hoursFrom: "09:00", hoursTo: "15:30" }],
])("the demo's job that says “%s” has those hours", ([words, hours]) => {
  expect(demoJobs(new Date()).find(({ description }) => description.includes(words))).toMatchObject(
    hours,
  );
});
