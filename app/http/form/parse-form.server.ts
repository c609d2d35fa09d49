import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { z } from "zod";
import { formIdField, submissionIdField } from "~/lib/form-reply";

/** `title`, `answers[2]` or `links[0].url`. Conform would build whatever any other name describes. */
const fieldName = /^[a-z][a-zA-Z0-9]*(\[\d{1,2}\](\.[a-z][a-zA-Z0-9]*)?)?$/;
const intentField = "__intent__";

const rowChange = z.object({
  type: z.enum(["insert", "remove"]),
  payload: z.object({
    name: z.string().regex(/^[a-z][a-zA-Z0-9]*$/),
    index: z.int().min(0).max(99).optional(),
  }),
});

/** Conform's "add a row" and "remove this row" buttons, and none of its other intents. */
function readRowChange(fields: URLSearchParams): string | undefined {
  try {
    const change = rowChange.parse(JSON.parse(fields.get(intentField) ?? ""));
    return fields.has(change.payload.name) ? undefined : JSON.stringify(change);
  } catch {
    return undefined;
  }
}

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
  const known = new URLSearchParams(ownFields(fields));
  const change = readRowChange(fields);
  if (change) known.set(intentField, change);
  return parseWithZod(known, { schema });
}
