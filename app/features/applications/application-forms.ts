import { z } from "zod";
import { ageBandField } from "~/features/accounts/person-form";
import { enquiryKinds } from "~/features/companies/open-to";
import { londonTime } from "~/lib/dates";
import * as field from "~/lib/forms/fields";
import { answerLimit, letterLimit, messageLimit } from "./application";

/** The questions that the form showed, from `questionsKey`. */
const asked = z.string().max(10_000).optional();

const applicationFields = z.object({
  // These four are asked for only when they are needed, which `applyForJob` checks.
  firstName: field.firstName.optional(),
  lastName: field.lastName.optional(),
  ageBand: ageBandField.optional(),
  guardianEmail: field.email().optional(),
  teacherEmail: field.email().optional(),
  /** Sent by a form that is sure to need that address, so that all its errors come at once. */
  atSchool: field.checkbox,
  phone: field.optional(field.phone),
  coverLetter: field.longText({
    label: "Covering letter",
    max: letterLimit,
    missing: "Missing information: Please enter your email and a covering letter.",
  }),
  answers: z.array(field.longText({ label: "Each answer", max: answerLimit }).optional()),
  asked,
  cv: field.upload,
  attachCv: field.checkbox,
  privacy: field.checkbox.refine(
    (ticked) => ticked,
    "Privacy consent required: Please accept the Privacy Policy to submit your application.",
  ),
  marketing: field.checkbox,
});

export const guardianNeeded =
  "Enter the email address of a parent, carer or teacher. It cannot be your own.";

export const guardianForm = z.object({ guardianEmail: field.email(guardianNeeded) });

const hasGuardian = z.refine<{ atSchool?: boolean; guardianEmail?: string }>(
  ({ atSchool, guardianEmail }) => !atSchool || guardianEmail !== undefined,
  // Zod would otherwise skip this until every other field was right.
  { path: ["guardianEmail"], error: guardianNeeded, when: () => true },
);

export const applyForm = applicationFields.check(hasGuardian);

export type ApplicationInput = z.output<typeof applyForm>;

export const enquiryForm = applicationFields
  .extend({
    kind: z.enum(enquiryKinds, "Choose what you are asking about."),
    coverLetter: field.longText({
      label: "Your message",
      max: letterLimit,
      missing: "Write a message.",
    }),
  })
  .check(hasGuardian);

export type EnquiryInput = z.output<typeof enquiryForm>;

const roughText = field.longText({ label: "A draft", max: 10 * letterLimit }).optional();

/** A draft is kept as it was typed, however unfinished. */
export const draftForm = z.object({
  guardianEmail: roughText,
  teacherEmail: roughText,
  phone: roughText,
  coverLetter: roughText,
  answers: z.array(roughText),
  asked,
  cv: field.upload,
  attachCv: field.checkbox,
});

export type DraftInput = z.output<typeof draftForm>;

const message = field.longText({
  label: "Message",
  max: messageLimit,
  missing: "Write a message.",
});

export const messageForm = z.object({ body: message });

const note = field.longText({ label: "Note", max: messageLimit, missing: "Write a note." });
export const noteForm = z.object({ note });

/** The team's form has both boxes. A program that fills in only the note presses its first button. */
export const teamMessageForm = z.object({ body: message.optional(), note: note.optional() });

export const cancellationForm = z.object({ message: field.optional(message) });

export const interviewForm = z.object({
  startsAt: field.parsed(londonTime, "Enter the date and time of the interview."),
  minutes: z
    .int("Choose how long it will take.")
    .min(5, "Choose how long it will take.")
    .max(480, "An interview can last at most 8 hours.")
    .default(30),
  place: field.line({ label: "Place", max: 200, missing: "Say where the interview will be." }),
  message,
});

export type InterviewInput = z.output<typeof interviewForm>;
