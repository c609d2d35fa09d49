import { type ReactNode, useEffect, useRef } from "react";

interface ErrorSummaryProps {
  formId: string;
  title?: string;
  /** By field name. The empty name is the form as a whole. */
  errors: Record<string, string[]>;
}

const titlePrefix = "Error: ";

export function ErrorSummary(props: ErrorSummaryProps): ReactNode {
  return Object.keys(props.errors).length > 0 ? <Summary {...props} /> : null;
}

function Summary({ formId, title = "There is a problem", errors }: ErrorSummaryProps): ReactNode {
  const summary = useRef<HTMLDivElement>(null);

  // Does for an answer that arrived by script what the server does for a whole page.
  useEffect(() => {
    if (!document.title.startsWith(titlePrefix)) document.title = titlePrefix + document.title;
    summary.current?.focus();
    return () => {
      document.title = document.title.replace(titlePrefix, "");
    };
  }, []);

  return (
    // eslint-disable-next-line jsx-a11y/no-autofocus -- Without JavaScript, a form far down the page would be refused out of sight.
    <div className="error-summary" role="alert" tabIndex={-1} ref={summary} autoFocus>
      <h2>{title}</h2>
      <ul className="plain-list">
        {Object.entries(errors).map(([name, [message]]) => (
          <li key={name}>{name ? <a href={`#${formId}-${name}`}>{message}</a> : message}</li>
        ))}
      </ul>
    </div>
  );
}
