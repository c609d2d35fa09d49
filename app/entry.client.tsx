import { RemixBrowser } from "@remix-run/react";
import { startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { followLinksWithinPage } from "~/enhance/page-links";

followLinksWithinPage();

startTransition(() => {
  hydrateRoot(document, <RemixBrowser />);
});
