import { type LoaderFunction, type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { securityHeaders } from "./security-headers.server";

/** The loader of a second address for a page. It redirects for good, and keeps the query. */
export function aliasOf(
  path: string | ((params: LoaderFunctionArgs["params"]) => string),
): LoaderFunction {
  return ({ request, params }) => {
    const to = typeof path === "string" ? path : path(params);
    return redirect(to + new URL(request.url).search, { status: 301, headers: securityHeaders() });
  };
}
