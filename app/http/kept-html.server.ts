import { LRUCache } from "lru-cache";
import { renderToString } from "react-dom/server";
import type { Piece } from "~/ui/document-context";

/** Postgres cannot hold this in text, so nothing that was typed can be taken for it. */
const gap = "\0";

const pieces = new LRUCache<string, string[]>({ max: 5000 });

/** Pieces may word a date by how near it is, so each day has its own. */
export function keptHtmlOn(day: string): (piece: Piece) => string {
  return ({ version, blank, children }) => {
    const key = `${day} ${blank === null} ${version}`;
    let parts = pieces.get(key);
    if (!parts) {
      parts = renderToString(children(blank === null ? null : gap)).split(gap);
      pieces.set(key, parts);
    }
    return parts.join(blank ? renderToString(blank) : "");
  };
}
