import {
  Links,
  Outlet,
  Scripts,
  ScrollRestoration,
  useBlocker,
  useLocation,
} from "@remix-run/react";
import { useEffect, type ReactNode } from "react";
import { enhanceFrame } from "~/enhance/frame";
import enhancementsUrl from "~/enhance/main.ts?worker&url";
import { rootLoader } from "~/http/root-loader.server";
import { useDocument } from "~/ui/document-context";
import { ErrorView } from "~/ui/layout/error-view";
import { useTrackSentForm } from "~/ui/form/unsent-form";
import { CurrentNotice } from "~/ui/layout/notice";
import { useRootData } from "~/ui/root-data";
import { CookieBanner } from "~/ui/shell/cookie-banner";
import { PageHead } from "~/ui/shell/page-head";
import { SiteFooter } from "~/ui/shell/site-footer";
import { SiteHeader } from "~/ui/shell/site-header";
import "~/ui/stylesheet";
import { hasUnsavedText, leaveQuestion } from "~/enhance/unsaved-text";
import { isHydratedPath } from "~/lib/page-kinds";
import { TypedText } from "~/ui/content/paragraphs";

export const loader = rootLoader;

/** A notice is shown once, and each form needs a new token, so root data is never reused. */
export function shouldRevalidate(): boolean {
  return true;
}

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const { nonce } = useDocument();
  const { theme = "system", banner } = useRootData() ?? {};
  const hydrated = isHydratedPath(useLocation().pathname);
  useEffect(enhanceFrame, []);

  return (
    <html lang="en-GB" data-theme={theme}>
      <head>
        <PageHead />
        <Links />
        {!hydrated && <script type="module" src={enhancementsUrl} />}
      </head>
      <body>
        <a className="skip-link" href="#main">
          Skip to main content
        </a>
        <CookieBanner />
        <SiteHeader />
        {banner && (
          <aside className="site-banner" aria-label="Notice">
            <div className="container">
              <TypedText text={banner} links />
            </div>
          </aside>
        )}
        <main id="main" tabIndex={-1}>
          <div className="container page-notice">
            <CurrentNotice />
          </div>
          {children}
        </main>
        <SiteFooter />
        {hydrated && <ScrollRestoration nonce={nonce} />}
        {hydrated && <Scripts nonce={nonce} />}
      </body>
    </html>
  );
}

export default function App(): ReactNode {
  useTrackSentForm();
  // The router changes pages without unloading one, so the browser would not ask.
  useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      from.pathname !== to.pathname && hasUnsavedText() && !confirm(leaveQuestion),
  );
  return <Outlet />;
}

export function ErrorBoundary(): ReactNode {
  return (
    <div className="container-narrow page">
      <ErrorView />
    </div>
  );
}
