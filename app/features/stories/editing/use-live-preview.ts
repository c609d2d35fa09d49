import { useEffect, useState } from "react";
import type { FormReply } from "~/lib/forms/form-reply";

/** Long enough that typing alone cannot reach the limit on forms sent in a minute. */
const pauseMs = 700;

export interface Preview {
  html: string;
  /** The server could not be asked, or refused, so this is an earlier preview. */
  stale: boolean;
}

/** Adding a row starts the form afresh. Without this the preview would blink, and move the page. */
let latest = { content: "", html: "" };

async function fetchPreview(content: string, signal: AbortSignal): Promise<string> {
  const body = new URLSearchParams({ content });
  const response = await fetch("/story-preview", { method: "POST", body, signal });
  const { shown } = (await response.json()) as FormReply<string>;
  if (shown === undefined) throw new Error("The preview was refused");
  latest = { content, html: shown };
  return shown;
}

/**
 * The text as readers will see it. The server draws it, so there is one sanitiser and browsers
 * need not download it. A Remix fetcher would reload the whole page's data after every pause.
 */
export function useLivePreview(content: string, firstHtml = ""): Preview {
  const [preview, setPreview] = useState({
    html: latest.content === content ? latest.html : firstHtml,
    stale: false,
  });

  useEffect(() => {
    if (!content.trim()) return;
    const request = new AbortController();
    const timer = setTimeout(() => {
      fetchPreview(content, request.signal).then(
        (html) => setPreview({ html, stale: false }),
        () => request.signal.aborted || setPreview(({ html }) => ({ html, stale: true })),
      );
    }, pauseMs);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [content]);

  return content.trim() ? preview : { html: "", stale: false };
}
