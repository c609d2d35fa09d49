import { expect, test } from "vitest";
import { compareEmail } from "./claim";

test.each([
  ["erin@works.example.com", "https://www.works.example.com/about", "website"],
  ["erin@Mail.Works.example.com", "https://works.example.com", "website"],
  ["erin@notworks.example.com", "https://works.example.com", "different"],
  ["erin@works.example.com.example.org", "https://works.example.com", "different"],
  ["erin@example.com", "https://works.example.com", "different"],
  ["erin@example.com", null, "no-website"],
  ["Office@example.org", "https://works.example.com", "held"],
])("%s against %s is %s", (email, website, match) => {
  expect(compareEmail(email, { email: "office@example.org", website })).toBe(match);
});
