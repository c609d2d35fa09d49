import { contactSchema } from "~/features/contact/contact-form";
import { ContactPage } from "~/features/contact/contact-page";
import { sendContactMessage } from "~/features/contact/send-contact-message.server";
import { formAction } from "~/http/form/form-action.server";
import { anyone, clientIp } from "~/http/guards.server";
import { done } from "~/http/responses.server";
import { page } from "~/ui/layout/page";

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

export default ContactPage;
