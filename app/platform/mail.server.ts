import { createTransport } from "nodemailer";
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

/** Hands one message to the mail server. The demo may have none, and then sends nothing. */
export async function transmit(id: string, to: string, content: MailContent): Promise<void> {
  const { smtpUrl, mailFrom, appOrigin } = settings();
  if (!smtpUrl) return;
  const transport = createTransport({
    url: smtpUrl,
    requireTLS: needsTls(smtpUrl),
    dnsTimeout: 10_000,
    connectionTimeout: 10_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  await transport.sendMail({
    ...content,
    from: mailFrom,
    // As objects, so that an address is never read as a list of them.
    to: { name: "", address: to },
    replyTo: content.replyTo ? { name: "", address: content.replyTo } : undefined,
    // The same on every try, so that a mailbox can drop a repeat.
    messageId: `<${id}@${new URL(appOrigin).hostname}>`,
    headers: { "Auto-Submitted": "auto-generated", ...content.headers },
  });
}

/**
 * Whether the server has refused this recipient or message for good. A refused password or sender
 * does not count: the operator can mend that, and the mail should be waiting when they do.
 */
export function isPermanentRefusal(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  const needsSignIn = responseCode === 530;
  return responseCode >= 500 && !needsSignIn && (command === "RCPT TO" || command === "DATA");
}
