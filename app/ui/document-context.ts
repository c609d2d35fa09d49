import { createContext, type ReactNode, useContext } from "react";

interface DocumentFacts {
  /** Lets Remix's inline scripts run. Only hydrated pages have one. */
  nonce?: string;
  /** This page is the answer to a form that was refused. */
  refused: boolean;
  /** Gives the HTML for a key, which is rendered only if it is not cached. */
  fragmentHtml?: (key: string, render: () => ReactNode) => string;
}

/** What only the server's render knows. In the browser these keep their defaults. */
export const DocumentContext = createContext<DocumentFacts>({ refused: false });

export function useDocument(): DocumentFacts {
  return useContext(DocumentContext);
}
