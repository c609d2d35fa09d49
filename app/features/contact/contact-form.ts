import { z } from "zod";
import { email, line, longText } from "~/lib/forms/fields";
import { longestMessage, topics } from "./contact";

export const contactSchema = z.object({
  name: line({ label: "Your name", max: 120, missing: "Enter your name." }),
  email: email("Enter your email address."),
  topic: z.enum(topics, "Choose what your message is about.").default("general"),
  message: longText({ label: "Your message", max: longestMessage, missing: "Enter your message." }),
});

export type ContactMessage = z.output<typeof contactSchema>;
