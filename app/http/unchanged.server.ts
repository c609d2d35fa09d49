/** Whether an If-None-Match header names this tag. */
export function isUnchanged(ifNoneMatch: string | null | undefined, etag: string | null): boolean {
  return Boolean(etag && ifNoneMatch?.includes(etag.replace(/^W\//, "")));
}
