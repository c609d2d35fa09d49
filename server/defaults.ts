import { randomBytes } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { site } from "~/site";

const newSecret = (): string => randomBytes(32).toString("base64url");

/** Gives each setting that has no value the one named here. */
export function supplyDefaults(defaults: Record<string, string>): void {
  for (const [name, value] of Object.entries(defaults)) process.env[name] ||= value;
}

export function dataDirectory(): string {
  return (process.env.DATA_DIR ||= ".data");
}

/** Lets the app's code run without the settings that only a public site needs. */
export function supplyLocalDefaults(): void {
  supplyDefaults({
    APP_ORIGIN: "http://localhost",
    SESSION_SECRET: newSecret(),
    MAIL_FROM: `${site.name} <no-reply@example.com>`,
    OPERATOR_NAME: `${site.name} (demo)`,
    CONTACT_EMAIL: "hello@example.com",
  });
}

/** A random secret that outlives a restart, so that signed links still work afterwards. */
export async function persistentSecret(): Promise<string> {
  const path = join(dataDirectory(), "demo-secret");
  const kept = await readFile(path, "utf8").catch(() => "");
  if (kept) return kept;
  const secret = newSecret();
  await mkdir(dataDirectory(), { recursive: true });
  await writeFile(path, secret, { mode: 0o600 });
  return secret;
}
