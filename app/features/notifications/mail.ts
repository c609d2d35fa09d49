import type { MailAttachment } from "~/platform/mail.server";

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
  attachments?: MailAttachment[];
  /** Makes the message an optional one, which can be stopped in one click. */
  unsubscribePath?: string;
  /** When the message stops being worth delivering. It is sent ahead of other mail. */
  expiresAt?: Date;
}

export interface MailLink {
  label: string;
  path: string;
}
