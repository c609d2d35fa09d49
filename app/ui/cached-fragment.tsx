import type { ReactNode } from "react";
import { useDocument } from "./document-context";

interface CachedFragmentProps {
  /** Everything that it shows depends on these values alone. */
  cacheKey: unknown[];
  /** It is rendered apart from the page, so it cannot use the router or learn who is looking. */
  children: () => ReactNode;
}

/** Part of a page that the server renders once, and then reuses. */
export function CachedFragment({ cacheKey, children }: CachedFragmentProps): ReactNode {
  const __html = useDocument().fragmentHtml?.(cacheKey.join(), children);
  return __html ? (
    <div className="fragment" dangerouslySetInnerHTML={{ __html }} />
  ) : (
    <div className="fragment">{children()}</div>
  );
}
