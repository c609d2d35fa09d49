import type { ReactNode } from "react";
import { longestMessage, topicLabels } from "~/features/contact/contact";
import { contactSchema } from "~/features/contact/contact-form";
import { sendContactMessage } from "~/features/contact/send-contact-message.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone, clientIp } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { Callout } from "~/ui/content/callout";
import { Helplines } from "~/ui/content/helplines";
import { optionsFrom, Radios } from "~/ui/form/choices";
import { Form } from "~/ui/form/form";
import { SubmitRow } from "~/ui/form/submit";
import { TextArea } from "~/ui/form/text-area";
import { EmailField, TextField } from "~/ui/form/text-field";
import { page } from "~/ui/layout/page";
import { PageHeader } from "~/ui/layout/page-header";
import { Link } from "~/ui/links/link";
import { MailLink } from "~/ui/links/mail-link";
import { useOperator, useViewer } from "~/ui/root-data";

export const handle = page({
  title: "Contact us",
  description: "Ask a question, tell us about a problem, or raise a worry about someone's safety.",
});

export const action = formAction(anyone, {
  schema: contactSchema,
  run: async (args) => {
    await sendContactMessage(args.value, clientIp(args), args.actor?.id);
    return done("/contact", "Message sent", "Thank you. We will reply by email.");
  },
});

export default function Contact(): ReactNode {
  const operator = useOperator();
  const viewer = useViewer();
  return (
    <div className="container page stack-large">
      <PageHeader intro={`Your message goes to ${operator.name}, who run this site.`} />
      <div className="with-aside">
        <div className="card">
          <Form
            id="contact"
            defaults={{ name: viewer?.name, email: viewer?.email, topic: "general" }}
          >
            <div className="form-row">
              <TextField name="name" label="Your name" autoComplete="name" />
              <EmailField label="Your email address" />
            </div>
            <Radios name="topic" label="What is it about?" options={optionsFrom(topicLabels)} />
            <TextArea name="message" label="Your message" rows={8} limit={longestMessage} />
            <SubmitRow busy="Sending...">Send message</SubmitRow>
          </Form>
        </div>
        <div className="stack">
          <section className="stack-small">
            <h2 className="eyebrow">Prefer email?</h2>
            <p>
              Write to <MailLink address={operator.contactEmail} />.
            </p>
          </section>
          <section className="stack-small">
            <h2 className="eyebrow">Asking about a job?</h2>
            <p>
              The employer knows best. If you have applied, send them a message from{" "}
              <Link to="/account/applications">your applications</Link>.
            </p>
          </section>
          <Callout title="Need help right now?">
            <Helplines />
          </Callout>
        </div>
      </div>
    </div>
  );
}
