import { type Consent, type Theme, themes } from "~/lib/root-data";
import { readCookie, setCookie, type HasHeaders } from "./cookies.server";

/** Raising this shows the banner to everybody again. */
const consentVersion = "1";

export function readTheme(request: HasHeaders): Theme {
  const chosen = readCookie(request, "theme");
  return themes.find((theme) => theme === chosen) ?? "system";
}

export function readConsent(request: HasHeaders): Consent | null {
  const record = new URLSearchParams(readCookie(request, "cookie-consent"));
  if (record.get("version") !== consentVersion) return null;
  return {
    analytics: record.get("analytics") === "true",
    marketing: record.get("marketing") === "true",
  };
}

function consentRecord({ analytics, marketing }: Consent): string {
  return `version=${consentVersion}&essential=true&analytics=${analytics}&marketing=${marketing}`;
}

export function consentCookie(consent: Consent): string {
  const when = new URLSearchParams({ timestamp: new Date().toISOString() });
  return setCookie("cookie-consent", `${consentRecord(consent)}&${when}`);
}

/** A Cookie header with the choices that change how a page looks, and nothing that tells people apart. */
export function appearanceCookies(request: HasHeaders): string {
  const consent = readConsent(request);
  return `theme=${readTheme(request)}; cookie-consent=${consent ? consentRecord(consent) : ""}`;
}
