import type { LoaderFunctionArgs } from "@remix-run/node";
import { NotFound, Refusal } from "~/lib/errors";
import { queryOf } from "~/lib/href";
import { securityHeaders } from "./security-headers.server";
import { isAboutTravel } from "./start.server";

type FeedType = "application/rss+xml" | "application/xml" | "application/json";

function answer(body: string, type: string, status: number, isPrivate = false): Response {
  return new Response(body, {
    status,
    headers: {
      ...securityHeaders(),
      "Content-Type": `${type}; charset=utf-8`,
      "Content-Security-Policy": "default-src 'none'",
      "Cache-Control": isPrivate
        ? "private, no-store"
        : status === 200
          ? "public, max-age=300"
          : "no-store",
      // Safe, because no answer depends on who is asking.
      "Access-Control-Allow-Origin": "*",
    },
  });
}

/** RFC 9457. */
function problem(status: number, title: string, detail: string): Response {
  return answer(JSON.stringify({ title, status, detail }), "application/problem+json", status);
}

/** A loader for public data that programs read, on any site. */
export function feedLoader(
  type: FeedType,
  write: (parameters: URLSearchParams, now: Date) => Promise<string> | string,
): (args: LoaderFunctionArgs) => Promise<Response> {
  return async ({ request }) => {
    try {
      return answer(await write(queryOf(request), new Date()), type, 200, isAboutTravel(request));
    } catch (error) {
      if (error instanceof Refusal) return problem(400, "Bad Request", error.message);
      if (error instanceof NotFound) return problem(404, "Not Found", "There is no such feed.");
      throw error;
    }
  };
}
