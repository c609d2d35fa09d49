import { expect, test } from "vitest";
import { isPermanentRefusal, needsTls } from "./mail.server";

test.each([
  ["smtp://makers:secret@mail.example.com:587", true],
  ["smtp://mail.example.com", false],
  ["smtp://makers:secret@127.0.0.1:1025", false],
])("a password leaves this machine only over TLS: %s", (url, needed) => {
  expect(needsTls(url)).toBe(needed);
});

test.for([
  ["550 5.5.0 Requested action not taken: mailbox unavailable", true],
  ["550 5.7.1 Recipient address rejected: User unknown", true],
  ["550 5.0.0 User unknown", true],
  ["550 5.7.1 Relaying denied", false],
  ["550 5.4.5 Daily limit exceeded", false],
])("%s is about the recipient: %s", ([response, permanent]) => {
  expect(isPermanentRefusal({ responseCode: 550, command: "RCPT TO", response })).toBe(permanent);
});
