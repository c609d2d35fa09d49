import { LRUCache } from "lru-cache";
import type { ReactNode } from "react";
import { renderToString } from "react-dom/server";

/** Nothing has to empty it, because a key names all that its fragment shows. */
const fragments = new LRUCache<string, string>({ max: 5000 });

export function fragmentHtml(key: string, render: () => ReactNode): string {
  const html = fragments.get(key) ?? renderToString(render());
  fragments.set(key, html);
  return html;
}
