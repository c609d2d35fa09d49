import { expect, test } from "vitest";
import { needsTls } from "./mail.server";

test.each([
  ["smtp://makers:secret@mail.example.com:587", true],
  ["smtp://mail.example.com", false],
  ["smtp://makers:secret@127.0.0.1:1025", false],
])("a password leaves this machine only over TLS: %s", (url, needed) => {
  expect(needsTls(url)).toBe(needed);
});
