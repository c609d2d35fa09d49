import { type Consent, type Theme, themes } from "~/lib/root-data";
import { readCookie, setCookie } from "./cookies.server";

/** Raising this shows the banner to everybody again. */
const consentVersion = "1";

export function readTheme(request: Request): Theme {
  const chosen = readCookie(request, "theme");
  return themes.find((theme) => theme === chosen) ?? "system";
}

export function themeCookie(theme: Theme): string {
  return setCookie("theme", theme);
}

export function readConsent(request: Request): Consent | null {
  const record = new URLSearchParams(readCookie(request, "cookie-consent"));
  if (record.get("version") !== consentVersion) return null;
  return {
    analytics: record.get("analytics") === "true",
    marketing: record.get("marketing") === "true",
  };
}

export function consentCookie({ analytics, marketing }: Consent): string {
  const record = new URLSearchParams({
    version: consentVersion,
    essential: "true",
    analytics: String(analytics),
    marketing: String(marketing),
    timestamp: new Date().toISOString(),
  });
  return setCookie("cookie-consent", record.toString());
}
