import { sendMail } from "~/features/notifications/send-mail.server";
import { transaction } from "~/platform/db.server";
import { enforceLimit, forSafety, withinLimit, type Limit } from "~/platform/rate-limit.server";
import { settings } from "~/platform/settings.server";
import { topicLabels } from "./contact";
import type { ContactMessage } from "./contact-form";

const hour = 60 * 60;
const sameMessage: Limit = { name: "contact-repeat", points: 1, seconds: hour };
const perSender: Limit = { name: "contact-sender", points: 5, seconds: hour };
/** A whole school can share one internet address. */
const perNetwork: Limit = { name: "contact-network", points: 40, seconds: hour };

/** No copy goes to the sender: their address is unconfirmed, so it could be anybody's. */
export async function sendContactMessage(
  sent: ContactMessage,
  clientIp: string,
  senderId?: string,
): Promise<void> {
  const { name, email, topic, message } = sent;
  const { contactEmail, safeguardingEmail } = settings();
  const to = topic === "safety" ? safeguardingEmail : contactEmail;

  // An error rolls the counts back, so a refused message is not later taken for a repeat.
  await transaction(async () => {
    if (!(await withinLimit(sameMessage, JSON.stringify([name, email, topic, message])))) return;
    const widened = (limit: Limit): Limit => (topic === "safety" ? forSafety(limit) : limit);
    const tooMany = `We have had a lot of messages from you. Try again in an hour, or email ${to}.`;
    await enforceLimit(widened(perSender), email, tooMany);
    await enforceLimit(widened(perNetwork), clientIp, tooMany);
    await sendMail({
      to,
      kind: "contact",
      subject: `Contact form: ${topicLabels[topic]}`,
      paragraphs: [`${name} (${email}) sent this through the contact page.`],
      quote: message,
      footnote: "Reply to this email to answer them. Their address has not been confirmed.",
      replyTo: email,
      // A worry about somebody's safety is a report, and leaving does not stop one.
      personIds: senderId && topic !== "safety" ? [senderId] : [],
    });
  });
}
