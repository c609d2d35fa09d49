import express from "express";
import { expect, test } from "vitest";
import { parseTrustProxy } from "./trust-proxy";

test.each([
  [undefined, "10.0.0.1"],
  ["false", "10.0.0.1"],
  ["true", "192.0.2.2"],
  ["2", "192.0.2.1"],
  ["10.0.0.0/8", "192.0.2.2"],
  ["loopback", "10.0.0.1"],
])("with TRUST_PROXY=%s the visitor is %s", (setting, address) => {
  const app = express().set("trust proxy", parseTrustProxy(setting));
  const socket = { remoteAddress: "10.0.0.1" };
  const request = Object.assign(Object.create(app.request), {
    socket,
    headers: { "x-forwarded-for": "192.0.2.1, 192.0.2.2" },
  });
  expect(request.ip).toBe(address);
});
