import { onTestFinished, vi } from "vitest";
import { closeDatabase } from "~/platform/db.server";
import { forgetSettings } from "~/platform/settings.server";

/** Changes settings for the rest of this test, for the site too. `undefined` removes one. */
export function changeSettings(changes: Record<string, string | undefined>) {
  function reload() {
    forgetSettings();
    if ("DATABASE_URL" in changes) void closeDatabase();
  }

  for (const [name, value] of Object.entries(changes)) vi.stubEnv(name, value);
  reload();
  onTestFinished(() => {
    vi.unstubAllEnvs();
    reload();
  });
}
