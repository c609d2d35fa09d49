import type { Href } from "./href";

/** What a thrown response tells the error page. */
export interface ErrorPage {
  title: string;
  text?: string;
  backTo?: Href;
  backLabel?: string;
  /** Whether to offer the contact page as well. */
  offerHelp?: boolean;
  /** The text of a form that could not be saved, so that the person can copy it. */
  sent?: { label: string; text: string }[];
}

export const pageNotFound: ErrorPage = { title: "Oops! Page not found" };
