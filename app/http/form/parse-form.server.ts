import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import type { z } from "zod";
import { formIdField, submissionIdField } from "~/lib/forms/form-reply";

/** `title`, `answers[2]` or `links[0].url`. Conform would build whatever any other name describes. */
const fieldName = /^[a-z][a-zA-Z0-9]*(\[\d{1,2}\](\.[a-z][a-zA-Z0-9]*)?)?$/;

/** The fields that belong to the form itself, and not to the machinery around it. */
export function ownFields(fields: URLSearchParams): [name: string, value: string][] {
  return [...fields].filter(
    ([name]) =>
      fieldName.test(name) &&
      name !== formIdField &&
      name !== submissionIdField &&
      !name.split(/[[.]/).some((part) => part in Object.prototype),
  );
}

export function parseForm<Schema extends z.ZodType>(
  fields: URLSearchParams,
  schema: Schema,
): Submission<z.input<Schema>, string[], z.output<Schema>> {
  return parseWithZod(new URLSearchParams(ownFields(fields)), { schema });
}
