import { randomBytes } from "node:crypto";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { site } from "~/site";

/** Gives each setting that has no value the one named here. */
export function supplyDefaults(defaults: Record<string, string>): void {
  for (const [name, value] of Object.entries(defaults)) process.env[name] ||= value;
}

/** Lets the app's code run without the settings that only a public site needs. */
export function supplyLocalDefaults(): void {
  supplyDefaults({
    DATA_DIR: ".data",
    APP_ORIGIN: `http://localhost:${process.env.PORT || 3000}`,
    SESSION_SECRET: randomBytes(32).toString("base64url"),
    MAIL_FROM: `${site.name} <no-reply@example.com>`,
    OPERATOR_NAME: `${site.name} (demo)`,
    CONTACT_EMAIL: "hello@example.com",
  });
}

/** A random secret that outlives a restart, so that signed links still work afterwards. */
export async function keptSecret(dataDir: string): Promise<string> {
  const path = join(dataDir, "demo-secret");
  const kept = await readFile(path, "utf8").catch(() => "");
  if (kept) return kept;
  const secret = randomBytes(32).toString("base64url");
  await mkdir(dataDir, { recursive: true });
  await writeFile(path, secret, { mode: 0o600 });
  return secret;
}
