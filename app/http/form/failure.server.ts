import { type ErrorPage, pageNotFound } from "~/lib/error-page";
import { ownFields } from "./parse-form.server";

const notTyped =
  /^(intent|version|base|seen|offers|asked|status|token|code|returnTo|id)$|(Id|Kept|Remove|Ticket)$/;

function labelFor(name: string): string {
  const words = name.replace(/\[\d+\]\.?|(?=[A-Z])/g, " ").trim();
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** What the person typed, for an error page that has no form to put it back into. */
export function sentText(fields: URLSearchParams): Required<ErrorPage>["sent"] {
  return ownFields(fields)
    .filter(([name, text]) => text && text !== "on" && !notTyped.test(name))
    .map(([name, text]) => ({ label: labelFor(name), text }));
}

export const databaseDown: ErrorPage = {
  title: "We could not save that",
  text: "The site cannot reach its database just now. Wait a minute, then reload this page to send it again.",
};

export const recordGone: ErrorPage = {
  ...pageNotFound,
  text: "What you were working on is no longer here, so nothing was saved.",
};

export const noLongerAllowed: ErrorPage = {
  title: "You can no longer do this",
  text: "Your account, or what it may do, changed after you opened this form, so nothing was saved.",
};
