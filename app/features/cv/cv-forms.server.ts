import { z } from "zod";
import { skills } from "~/features/companies/skills-field";
import { checkbox, id, line, longText, optional, phone } from "~/lib/forms/fields";
import { splitList } from "~/lib/text/text";
import { type Cv, cvLimits, type CvStep } from "./cv";
import { printingProblem } from "./cv-font.server";
import { everydaySkills } from "./everyday-skills";

function checkPrintable(value: string | string[], context: z.RefinementCtx): void {
  const message = printingProblem([value].flat().join(" "));
  if (message) context.addIssue({ code: "custom", message });
}

function optionalLine(label: string, max: number): z.ZodType<string | null, string | undefined> {
  return optional(line({ label, max }).superRefine(checkPrintable));
}

function optionalText(label: string, max: number): z.ZodType<string | null, string | undefined> {
  return optional(longText({ label, max }).superRefine(checkPrintable));
}

/** Rows that were left blank are dropped. One that was started needs its `key`. */
function rows<Key extends string, Row extends Record<Key, string | null>>(
  row: z.ZodType<Row>,
  { key, missing, most }: { key: Key; missing: string; most: number },
): z.ZodType<(Row & Record<Key, string>)[]> {
  const checked = row.refine(
    (values) =>
      values[key] !== null || !Object.values({ ...values, placementId: null }).some(Boolean),
    { path: [key], message: missing },
  );
  return z
    .array(checked.optional())
    .max(most, `There is room for ${most}. Keep the ones that matter most.`)
    .transform((list) =>
      list.filter((values): values is Row & Record<Key, string> => Boolean(values?.[key])),
    );
}

const subject = z.object({
  subject: optionalLine("Subject", 80),
  grade: optionalLine("Grade", 20),
  predicted: checkbox,
});

const experience = z.object({
  role: optionalLine("What you did", 100),
  place: optionalLine("Where", 100),
  dates: optionalLine("When", 40),
  details: optionalText("Details", cvLimits.details),
  placementId: id.optional(),
});

export const cvForms = {
  about: z.object({
    name: line({ label: "Name", max: 121, missing: "Enter your name." }).superRefine(
      checkPrintable,
    ),
    town: optionalLine("Town", 80),
    phone: optional(phone),
    about: optionalText("About you", cvLimits.about),
  }),
  school: z.object({
    school: optionalLine("School or college", 120),
    schoolYears: optionalLine("When", 40),
    subjects: rows(subject, {
      key: "subject",
      missing: "Enter the subject, or remove it.",
      most: cvLimits.subjects,
    }),
  }),
  experience: z.object({
    experience: rows(experience, {
      key: "role",
      missing: "Say what you did, or remove it.",
      most: cvLimits.experience,
    }),
  }),
  skills: z
    .object({
      ticked: z.array(z.enum(Object.keys(everydaySkills), "Tick only what is on the list.")),
      others: skills.superRefine(checkPrintable),
    })
    .transform(({ ticked, others }) => ({ skills: splitList([...others, ...ticked].join()) })),
  interests: z.object({ interests: optionalText("Interests", cvLimits.interests) }),
} satisfies Record<CvStep, z.ZodType<Partial<Cv>>>;
