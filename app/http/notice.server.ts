import type { Notice } from "~/lib/notice";
import { sign, unsign } from "~/platform/tokens.server";
import { readCookie, setCookie } from "./cookies.server";

export function noticeCookie(notice: Notice): string {
  const encoded = Buffer.from(JSON.stringify(notice)).toString("base64url");
  return setCookie("notice", sign("notice", encoded));
}

export function readNotice(request: Request): Notice | null {
  const signed = readCookie(request, "notice");
  const encoded = signed && unsign("notice", signed);
  return encoded ? (JSON.parse(Buffer.from(encoded, "base64url").toString()) as Notice) : null;
}
