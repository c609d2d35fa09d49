import { z } from "zod";
import * as field from "~/lib/forms/fields";
import { looseKey } from "~/lib/text/text";

/** What a school says about a pupil. */
export interface PupilDetails {
  firstName: string;
  lastName: string;
  year7In: number | null;
  tutorGroup: string | null;
  schoolRef: string | null;
  email: string | null;
  parentEmail: string | null;
}

/** In the order of the roll's CSV file. */
export const detailLabels = {
  firstName: "First name",
  lastName: "Last name",
  year7In: "Year",
  tutorGroup: "Tutor group",
  schoolRef: "Pupil ID",
  email: "Pupil's email",
  parentEmail: "Parent's email",
} as const satisfies Record<keyof PupilDetails, string>;

export const longestDetail = 60;

/** Excel drops the zeros from the front of a number, so 004512 and 4512 are one ID. */
export function idKey(schoolRef: string): string {
  return schoolRef.toUpperCase().replace(/^0+(?=\d+$)/, "");
}

type Named = Pick<PupilDetails, "firstName" | "lastName">;

/** The same whichever name comes first, and however it is accented or punctuated. */
export function nameKey({ firstName, lastName }: Named): string {
  return `${firstName} ${lastName}`
    .split(/[\s-]+/)
    .map(looseKey)
    .sort()
    .join("");
}

export function listName({ firstName, lastName }: Named): string {
  return [lastName, firstName].filter(Boolean).join(", ");
}

const text = (label: string, missing?: string): z.ZodType<string, string> =>
  field.line({ label, max: longestDetail, missing });

export const yearField = field.parsed(
  (typed) => (/^\d\d?$/.test(typed) ? Number(typed) : undefined),
  "Choose a year from the list.",
);

export const pupilForm = z
  .object({
    firstName: text("First name", "Enter their first name."),
    lastName: text("Last name", "Enter their last name."),
    year: yearField,
    tutorGroup: field.optional(text("Tutor group")),
    schoolRef: field.optional(text("Pupil ID")),
    email: field.optional(field.email()),
    parentEmail: field.optional(field.email()),
  })
  .refine(({ email, parentEmail }) => !email || email !== parentEmail, {
    path: ["parentEmail"],
    error: "A parent needs an address of their own, because they give consent with it.",
  });

export type PupilInput = z.output<typeof pupilForm>;
