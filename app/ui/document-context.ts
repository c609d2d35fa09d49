import { createContext, type ReactNode, useContext } from "react";

/** Part of a page, as `Kept` takes it. */
export interface Piece {
  /** Differs whenever anything that it shows does, other than the blank. */
  version: string;
  /** Words that differ between visitors, which are filled in afresh for each. */
  blank: string | null;
  /** It is drawn apart from the page, so it cannot use the router or learn who is looking. */
  children: (blank: string | null) => ReactNode;
}

interface DocumentFacts {
  /** Lets Remix's inline scripts run. Only hydrated pages have one. */
  nonce?: string;
  /** This page is the answer to a form that was refused. */
  refused: boolean;
  keptHtml?: (piece: Piece) => string;
}

/** What only the server's render knows. In the browser these keep their defaults. */
export const DocumentContext = createContext<DocumentFacts>({ refused: false });

export function useDocument(): DocumentFacts {
  return useContext(DocumentContext);
}
