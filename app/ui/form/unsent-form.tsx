import { isRouteErrorResponse, useNavigation, useRouteError, useSubmit } from "@remix-run/react";
import { type ReactNode, useEffect } from "react";
import { submissionIdField } from "~/lib/forms/form-reply";
import { site } from "~/site";
import { Button } from "../links/button";
import { PageHeader } from "../layout/page-header";
import { Paragraphs } from "../content/paragraphs";

// When a form that is sent by script gets no answer, the router swaps the whole page for the error
// boundary. Without JavaScript, the browser would have offered to send it again.

interface SentForm {
  data: FormData;
  /** What was in its text areas. */
  text: string;
  action: string;
  encType: ReturnType<typeof useNavigation>["formEncType"];
}

/** Outlives the page. Only an effect sets it, so the server never does. */
let lastSent: SentForm | undefined;

function longTextOf(data: FormData): string {
  const areas = [...document.querySelectorAll("textarea")];
  return areas.flatMap(({ name, value }) => (value && data.has(name) ? value : [])).join("\n\n");
}

export function useTrackSentForm(): void {
  const { state, formData: data, formAction: action, formEncType: encType } = useNavigation();
  useEffect(() => {
    if (state === "idle") return;
    lastSent =
      action && data?.has(submissionIdField)
        ? { data, text: longTextOf(data), action, encType }
        : undefined;
  }, [state, data, action, encType]);
}

/** For an error boundary: the form that was on its way, if the site never answered. */
export function useUnsentForm(): SentForm | undefined {
  return isRouteErrorResponse(useRouteError()) ? undefined : lastSent;
}

const title = "We could not reach the site";

/** It may have arrived after all, and its submission id then makes a second try harmless. */
export function UnsentForm({ form: { data, text, ...target } }: { form: SentForm }): ReactNode {
  const submit = useSubmit();
  const sending = useNavigation().state !== "idle";
  useEffect(() => {
    document.title = `${title} | ${site.name}`;
    document.querySelector("main")?.focus();
  }, []);

  return (
    <div className="stack">
      <PageHeader
        title={title}
        intro="Nothing that you typed is lost. Keep this page open, check your signal, then try again."
      />
      <Button type="button" onClick={() => submit(data, { method: "post", ...target })}>
        {sending ? "Sending..." : "Send it again"}
      </Button>
      {text && (
        <section className="card stack">
          <h2>What you typed</h2>
          <Paragraphs text={text} />
        </section>
      )}
    </div>
  );
}
