import { z } from "zod";
import * as field from "~/lib/forms/fields";

export const teacherForm = z.object({
  school: field.line({
    label: "School",
    max: 120,
    missing: "Enter the name of your school or college.",
  }),
});

export const classForm = z
  .object({
    name: field.line({ label: "Class", max: 60, missing: "Give the class a name, like Year 10." }),
    startsOn: field.isoDay,
    endsOn: field.isoDay,
  })
  .refine(({ startsOn, endsOn }) => startsOn <= endsOn, {
    path: ["endsOn"],
    error: "The last day cannot be before the first.",
  });

export type ClassInput = z.output<typeof classForm>;
