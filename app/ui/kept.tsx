import type { ReactNode } from "react";
import { type Piece, useDocument } from "./document-context";

/** A piece that the server renders once, and then reuses. */
export function Kept({ className, ...piece }: Piece & { className: string }): ReactNode {
  const { keptHtml } = useDocument();
  return keptHtml ? (
    <div className={className} dangerouslySetInnerHTML={{ __html: keptHtml(piece) }} />
  ) : (
    <div className={className}>{piece.children(piece.blank)}</div>
  );
}
