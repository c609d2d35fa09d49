import { expect, test } from "vitest";
import { matchesWebsite } from "./claim";

test.each([
  ["erin@works.example.com", "https://www.works.example.com/about", true],
  ["erin@Mail.Works.example.com", "https://works.example.com", true],
  ["erin@notworks.example.com", "https://works.example.com", false],
  ["erin@works.example.com.example.org", "https://works.example.com", false],
  ["erin@example.com", "https://works.example.com", false],
  ["erin@example.com", null, false],
])("%s against %s is %s", (email, website, matches) => {
  expect(matchesWebsite(email, website)).toBe(matches);
});
