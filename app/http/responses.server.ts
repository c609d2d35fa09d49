import { json, redirect, redirectDocument, type TypedResponse } from "@remix-run/node";
import { type ErrorPage, pageNotFound } from "~/lib/error-page";
import type { Notice } from "~/lib/notice";
import { isHydratedPath } from "~/lib/paths";
import { noticeCookie } from "./notice.server";

export interface Destination {
  to: string;
  /** Must not name a person: it is stored for a while with the submission. */
  notice?: Notice;
  /** Set-Cookie values. */
  cookies?: string[];
}

export function goTo({ to, notice, cookies = [] }: Destination): TypedResponse<never> {
  const headers = new Headers(cookies.map((cookie): [string, string] => ["Set-Cookie", cookie]));
  if (notice) headers.append("Set-Cookie", noticeCookie(notice));
  // A hydrated page must hand over to the browser to reach a public one.
  return (isHydratedPath(to) ? redirect : redirectDocument)(to, { status: 303, headers });
}

/** Throw this to show the error page. */
export function errorPage(status: number, page: ErrorPage): Response {
  return json(page, { status });
}

export function orNotFound<T>(value: T | null | undefined, page = pageNotFound): T {
  if (value === null || value === undefined) throw errorPage(404, page);
  return value;
}
