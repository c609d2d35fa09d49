import type { Href } from "~/lib/href";
import type { Task } from "~/platform/queue.server";

/** An email as its author thinks of it. Every string is plain text. */
export interface Mail {
  to: string;
  /** Names the kind of message for admins and logs, and holds nothing personal. */
  kind: string;
  subject: string;
  /** The subject, unless this is given. */
  heading?: string;
  paragraphs: string[];
  /** Somebody's own words, set apart from the site's. */
  quote?: string;
  /** A list of things to look at, each with its page on this site. */
  links?: MailLink[];
  action?: MailLink;
  /** A code to type in. */
  code?: string;
  footnote?: string;
  replyTo?: string;
  /** An entry for the reader's calendar, or word that one has moved or gone. */
  event?: CalendarEvent;
  /** The accounts, besides its reader's, whose words or doings it carries. It is deleted with any of them. */
  personIds?: string[];
  /** A task to run if the message cannot be delivered. */
  onFailure?: Task<{ mailId: string }>;
  /** Makes the message an optional one, which can be stopped in one click. */
  unsubscribePath?: Href;
  /** When the message stops being worth delivering. It is sent ahead of other mail. */
  expiresAt?: Date;
}

export interface MailLink {
  label: string;
  path: Href;
}

export interface CalendarEvent {
  /** The same for as long as the event lasts, however it changes. */
  uid: string;
  /** Higher for each change. */
  sequence: number;
  cancelled: boolean;
  /** Names the attached file. */
  name: string;
  summary: string;
  /** Then `start` and `end` are dates, and `end` is the day after the last. */
  allDay?: boolean;
  start: Date;
  end: Date;
  location: string;
  description: string;
  path: Href;
}

/** Kinds that are for whoever reads an address, and not for the account that has it today. */
export const addressedKinds = {
  /** Another person, or the operator, chose the address. */
  byOthers: [
    "guardian-copy",
    "placement-adult",
    "school-reminder",
    "claim-confirmation",
    "claim-invitation",
    "email-change",
    "contact",
    "report",
  ],
  /** They mean nothing at any other address. */
  aboutItself: ["sign-in", "team-invitation", "email-changed", "address-changed"],
};
