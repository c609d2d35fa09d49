import { pageNotFound, type ErrorPage } from "~/lib/error-page";
import { typedText } from "~/lib/forms/sent-text";
import { ownFields } from "./parse-form.server";

export function sentText(fields: URLSearchParams): Required<ErrorPage>["sent"] {
  return typedText(ownFields(fields));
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
