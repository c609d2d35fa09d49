import { expect, test } from "vitest";
import { parseSettings } from "./settings.server";

const parseWith = (name, value) => parseSettings({ ...process.env, [name]: value });

test.each([
  ["TRUST_PROXY", "two"],
  ["TRUST_PROXY", "10.0.0.1, proxy.example.com"],
  ["MAIL_FROM", "Northern Devon Makers"],
  ["LOG_LEVEL", "verbose"],
])("%s=%s is named as wrong", (name, value) => {
  expect(() => parseWith(name, value)).toThrow(`${name} must`);
});

test.each(["2", "True", "loopback", "10.0.0.0/8, ::1,192.0.2.1"])(
  "TRUST_PROXY=%s is taken",
  (value) => expect(parseWith("TRUST_PROXY", value).trustProxy).toBe(value),
);
