import { isRouteErrorResponse, useLocation, useRouteError } from "@remix-run/react";
import { useContext, type ReactNode } from "react";
import { UNSAFE_DataRouterStateContext as RouterState } from "react-router-dom";
import { pageNotFound, type ErrorPage } from "~/lib/error-page";
import type { FormReply } from "~/lib/forms/form-reply";
import { typedText } from "~/lib/forms/sent-text";
import { failedPage } from "./failed-page";
import { UnsentForm, useUnsentForm } from "../form/unsent-form";
import { ButtonLink } from "../links/link";

const notUnderstood: ErrorPage = {
  title: "We could not do that",
  text: "Go back, reload the page and try again.",
};

function isErrorPage(data: unknown): data is ErrorPage {
  return typeof data === "object" && data !== null && "title" in data;
}

/** What to tell the person. An unexpected error's own message is never shown. */
export function describeError(error: unknown, pathname: string): ErrorPage & { status: number } {
  const failure = failedPage(pathname);
  if (!isRouteErrorResponse(error)) return { ...failure, status: 500 };
  const { status } = error;
  if (isErrorPage(error.data)) return { ...error.data, status };
  if (status === 404) return { ...pageNotFound, status };
  return { ...(status < 500 ? notUnderstood : failure), status };
}

/** The body of an error page. A nested layout can export it as its `ErrorBoundary`. */
export function ErrorView(): ReactNode {
  const unsent = useUnsentForm();
  return unsent ? <UnsentForm form={unsent} /> : <Explanation />;
}

/** A form was refused, and then its page had gone. `useActionData` cannot see another route's answer. */
function useRefusedText(): Required<ErrorPage>["sent"] {
  const [reply] = Object.values(useContext(RouterState)?.actionData ?? {}) as (FormReply | null)[];
  return typedText(Object.entries(reply?.result?.initialValue ?? {}));
}

function Explanation(): ReactNode {
  const refused = useRefusedText();
  const {
    status,
    title,
    text,
    backTo = "/",
    backLabel,
    offerHelp,
    sent = refused,
  } = describeError(useRouteError(), useLocation().pathname);
  const advice = text ?? (status === 404 && "It may have moved, or the address may have a typo.");
  // A used or expired link is nobody's error, and its page has words of its own.
  const isExplained = status === 404 && text && title !== pageNotFound.title;

  return (
    <div className="stack">
      <div className="stack-small">
        {!isExplained && <p className="eyebrow">Error {status}</p>}
        <h1>{title}</h1>
      </div>
      {advice && <p className="lead">{advice}</p>}
      {sent.length > 0 && <SentText sent={sent} />}
      <div className="cluster">
        <ButtonLink to={backTo}>
          {backLabel ?? (backTo === "/" ? "Back to Home" : "Go back")}
        </ButtonLink>
        {offerHelp && (
          <ButtonLink to="/contact" variant="secondary">
            Ask us for help
          </ButtonLink>
        )}
      </div>
    </div>
  );
}

function SentText({ sent }: Required<Pick<ErrorPage, "sent">>): ReactNode {
  return (
    <section className="card stack">
      <div className="stack-small">
        <h2>What you typed</h2>
        <p>This was not saved. Copy anything that you want to keep before you leave this page.</p>
      </div>
      {sent.map(({ label, text }, index) => (
        <div className="field" key={index}>
          <label className="field-label" htmlFor={`sent-${index}`}>
            {label}
          </label>
          <textarea
            id={`sent-${index}`}
            className="input"
            rows={text.length > 60 || text.includes("\n") ? 8 : 1}
            value={text}
            readOnly
          />
        </div>
      ))}
    </section>
  );
}
