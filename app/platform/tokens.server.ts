import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { settings } from "./settings.server";

export function randomToken(): string {
  return randomBytes(24).toString("base64url");
}

/** What is stored in place of a random token. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** A hash that cannot be reversed by trying every value, as a plain hash of a short one can. */
export function keyedHash(purpose: string, value: string): string {
  return createHmac("sha256", settings().sessionSecret)
    .update(`${purpose}:${value}`)
    .digest("base64url");
}

export function sign(purpose: string, value: string): string {
  return `${value}.${keyedHash(purpose, value)}`;
}

/** The value that `sign` was given for this purpose, or nothing if it has been altered. */
export function unsign(purpose: string, signed: string): string | undefined {
  const value = signed.slice(0, signed.lastIndexOf("."));
  const given = Buffer.from(signed);
  const expected = Buffer.from(sign(purpose, value));
  return given.length === expected.length && timingSafeEqual(given, expected) ? value : undefined;
}
