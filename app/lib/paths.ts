const hydratedPath =
  /^\/(?:account|dashboard|admin|notifications|job\/[^/]+\/apply|company\/[^/]+\/(?:claim|enquire))(?:[/?#]|$)/;

/** Signed-in areas and their dialogs run React in the browser. Public pages never do. */
export function isHydratedPath(path: string): boolean {
  return hydratedPath.test(path);
}

const placeholderOrigin = "http://local.invalid";

/** The path, if a browser that is sent to it stays on this site. */
export function localPath(path: string | null | undefined): string | undefined {
  if (!path?.startsWith("/") || path.length > 2000) return undefined;
  if (!URL.canParse(path, placeholderOrigin)) return undefined;
  const url = new URL(path, placeholderOrigin);
  // "/.//example.org" resolves to "//example.org", which a browser reads as another host.
  if (url.origin !== placeholderOrigin || url.pathname.startsWith("//")) return undefined;
  return url.pathname + url.search + url.hash;
}

type QueryValue = string | number | null | undefined;

/** Sets the given query parameters on a path, and removes those whose value is empty. */
export function withQuery(path: string, changes: Record<string, QueryValue>): string {
  const url = new URL(path, placeholderOrigin);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null || value === undefined || value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url.pathname + url.search + url.hash;
}
