import { z } from "zod";
import { countCharacters, splitList } from "~/lib/text/text";

const mostSkills = 30;
const longestSkill = 60;

/** A list typed with commas, for a company or a job. */
export const skills = z
  .string()
  .max(10_000, `List up to ${mostSkills} skills.`)
  .optional()
  .transform((text) => splitList(text ?? ""))
  .refine((list) => list.length <= mostSkills, `List up to ${mostSkills} skills.`)
  .refine(
    (list) => list.every((skill) => countCharacters(skill) <= longestSkill),
    `Put a comma between skills. Each must be ${longestSkill} characters or fewer.`,
  );
