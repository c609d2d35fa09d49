import addressparser from "nodemailer/lib/addressparser/index.js";
import { createTransport, type SendMailOptions, type Transporter } from "nodemailer";
import { singleton } from "~/lib/singleton";
import { settings } from "./settings.server";

export interface MailAttachment {
  filename: string;
  contentType: string;
  /** Text, such as a calendar invitation. People's files are never sent by email. */
  content: string;
}

export interface MailContent {
  subject: string;
  text: string;
  html: string;
  replyTo?: string;
  headers?: Record<string, string>;
  attachments?: MailAttachment[];
}

/** Left to itself, nodemailer sends a password in the clear if the server offers no STARTTLS. */
export function needsTls(smtpUrl: string): boolean {
  const { password, hostname } = new URL(smtpUrl);
  return password !== "" && !["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

/** MAIL_FROM without its name. */
export function senderAddress(): string {
  const { mailFrom } = settings();
  return addressparser(mailFrom, { flatten: true })[0]?.address ?? mailFrom;
}

/** Connecting takes longer than sending, so messages that follow one another share connections. */
function transportTo(smtpUrl: string): Transporter {
  return singleton(`smtp ${smtpUrl}`, () =>
    createTransport({
      url: smtpUrl,
      pool: true,
      // As many as the outbox sends at once. It does its own retrying.
      maxConnections: 8,
      maxRequeues: 0,
      idleTimeout: 500,
      requireTLS: needsTls(smtpUrl),
      dnsTimeout: 10_000,
      connectionTimeout: 10_000,
      greetingTimeout: 15_000,
      socketTimeout: 60_000,
      disableFileAccess: true,
      disableUrlAccess: true,
    }),
  );
}

/** Hands one message to the mail server. The demo may have none, and then sends nothing. */
export async function transmit(id: string, to: string, content: MailContent): Promise<void> {
  const { smtpUrl, mailFrom, appOrigin } = settings();
  if (!smtpUrl) return;
  await transportTo(smtpUrl).sendMail({
    ...content,
    from: mailFrom,
    // As objects, so that an address is never read as a list of them.
    to: { name: "", address: to },
    replyTo: content.replyTo ? { name: "", address: content.replyTo } : undefined,
    // The same on every try, so that a mailbox can drop a repeat.
    messageId: `<${id}@${new URL(appOrigin).hostname}>`,
    headers: unfolded({ "Auto-Submitted": "auto-generated", ...content.headers }),
  });
}

/** Some receivers ignore a List-Unsubscribe that is folded over lines. None holds typed text. */
function unfolded(headers: Record<string, string>): SendMailOptions["headers"] {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, { prepared: true, value }]),
  );
}

/** RFC 3463's codes for a mailbox that is unknown, closed or full, and a message that is too big. */
const aboutRecipient =
  /\b5\.(1\.([0-46]|10)|2\.[1-3]|3\.4|4\.[14])\b|user unknown|unknown user|no such user/i;
/** The same document's codes for the sender's address, the system, routing and policy. */
const aboutSender =
  /\b5\.(1\.[78]|[347]\.\d+)\b|sender|relay|quota|limit|authenticat|spam|blocked/i;

/**
 * Whether the server has refused this recipient or message for good. A refused password, sender or
 * quota does not count: the operator can mend that, and the mail should be waiting when they do.
 */
export function isPermanentRefusal(error: unknown): boolean {
  const refusal = error as { responseCode?: number; command?: string; response?: string };
  const { responseCode = 0, command, response = "" } = refusal;
  if (responseCode < 550 || (command !== "RCPT TO" && command !== "DATA")) return false;
  // The reply may quote the address, which can have any word in it.
  const words = response.replace(/\S+@\S+/g, "");
  return aboutRecipient.test(words) || (command === "RCPT TO" && !aboutSender.test(words));
}
