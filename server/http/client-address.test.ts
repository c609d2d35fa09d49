import { expect, test } from "vitest";
import { clientAddress } from "./client-address";

test.each([
  [undefined, "10.0.0.1"],
  ["false", "10.0.0.1"],
  ["true", "192.0.2.2"],
  ["2", "192.0.2.1"],
  ["10.0.0.0/8", "192.0.2.2"],
  ["loopback", "10.0.0.1"],
])("with TRUST_PROXY=%s the visitor is %s", (setting, address) => {
  const request = {
    socket: { remoteAddress: "10.0.0.1" },
    headers: { "x-forwarded-for": "192.0.2.1, 192.0.2.2" },
  };
  expect(clientAddress(setting)(request)).toBe(address);
});
