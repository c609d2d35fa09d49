import { cleanSearchText } from "~/features/search/search-text";
import { readCookie, setCookie, type HasHeaders } from "./cookies.server";

// Where somebody starts from is theirs. It is kept in their browser, and no page that uses it is stored.

export interface Start {
  /** As they typed it. */
  from: string;
  /** It outlasts the browser being closed. */
  ownDevice: boolean;
}

export function readStart(request: HasHeaders): Start | undefined {
  const record = new URLSearchParams(readCookie(request, "start"));
  const from = cleanSearchText(record.get("from") ?? "");
  return from ? { from, ownDevice: record.has("own") } : undefined;
}

export function startCookie({ from, ownDevice }: Start): string {
  const record = new URLSearchParams({ from, ...(ownDevice && { own: "1" }) });
  return setCookie("start", String(record), { untilClosed: !ownDevice });
}
