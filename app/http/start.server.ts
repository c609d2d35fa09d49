import { cleanSearchText } from "~/features/search/search-text";
import { clearCookie, readCookie, setCookie } from "./cookies.server";

// Where somebody starts from is theirs. It is kept in their browser, and no page that uses it is stored.

export interface Start {
  /** As they typed it. */
  from: string;
  /** It outlasts the browser being closed. */
  ownDevice: boolean;
}

export function readStart(request: Pick<Request, "headers">): Start | undefined {
  const record = new URLSearchParams(readCookie(request, "start"));
  const from = cleanSearchText(record.get("from") ?? "");
  return from ? { from, ownDevice: record.has("own") } : undefined;
}

export function startCookie({ from, ownDevice }: Start): string {
  const record = new URLSearchParams({ from, ...(ownDevice && { own: "1" }) });
  return setCookie("start", String(record), { untilClosed: !ownDevice });
}

export function signOutCookies(): string[] {
  return [clearCookie("session"), clearCookie("start")];
}

/** Whether the answer may hold a journey, or somebody's start. */
export function isAboutTravel(request: Pick<Request, "headers" | "url">): boolean {
  const { pathname, searchParams } = new URL(request.url);
  if (
    searchParams.get("by") ||
    searchParams.get("miles")?.endsWith("min") ||
    /^\/api\/v1\/journeys/i.test(pathname)
  )
    return true;
  return /^\/(job|careers|start)\b/i.test(pathname) && readStart(request) !== undefined;
}
