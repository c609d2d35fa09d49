import { z } from "zod";
import { ageBands } from "~/features/accounts/account";
import { skills } from "~/features/companies/skills-field";
import { checkbox, line, longText, optional, postcode, version, webAddress } from "~/lib/fields";
import { countCharacters } from "~/lib/text";
import { jobTypes } from "./job";
import { descriptionLimit, mostQuestions } from "./job-editing";

const longestQuestion = 200;

const deadline = optional(z.iso.date("Enter a real date, with its day, month and year."));

const questions = z
  .string()
  .max(10_000, `Ask up to ${mostQuestions} questions.`)
  .optional()
  .transform((text = "") => text.split("\n").flatMap((question) => question.trim() || []))
  .refine((list) => list.length <= mostQuestions, `Ask up to ${mostQuestions} questions.`)
  .refine(
    (list) => list.every((question) => countCharacters(question) <= longestQuestion),
    `Put each question on its own line, in ${longestQuestion} characters or fewer.`,
  );

export const jobForm = z.object({
  title: line({ label: "Job title", max: 120, missing: "Enter a job title." }),
  jobType: z.enum(jobTypes, "Choose a job type from the list."),
  location: line({ label: "Location", max: 120, missing: "Enter where the job is." }),
  salary: optional(line({ label: "Pay", max: 120 })),
  description: longText({
    label: "Description",
    max: descriptionLimit,
    missing: "Describe the job.",
  }),
  requiredSkills: skills,
  deadline,
  youngestAgeBand: z.enum(ageBands, "Choose who can apply.").default("young"),
  questions,
  postcode: optional(postcode),
  applyUrl: optional(webAddress),
  /** Only "publish" changes the job's state. */
  intent: z
    .enum(["publish", "draft", "preview", "save"], "Press one of the form's buttons.")
    .default("publish"),
  version,
});

export type JobInput = z.output<typeof jobForm>;

export const deadlineForm = z.object({ deadline });

export const closingForm = z.object({ filled: checkbox });
