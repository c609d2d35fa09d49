import { z } from "zod";
import type { EditConflict } from "~/lib/errors";
import { formIdField, type FormReply } from "~/lib/forms/form-reply";
import { randomToken } from "~/platform/tokens.server";
import { parseForm } from "./parse-form.server";
import type { Uploads } from "./uploads.server";

interface Problems {
  formErrors?: string[];
  fieldErrors?: Record<string, string[]>;
  amend?: Record<string, string>;
}

export function fieldNamesOf(schema: z.ZodType): string[] {
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** A schema lists its fields in the order of the page, and the error summary follows it. */
function inPageOrder<T>(errors: Record<string, T>, schema: z.ZodType): Record<string, T> {
  const fields = fieldNamesOf(schema);
  const place = (name: string): number => fields.indexOf(name.replace(/\[.*/, ""));
  return Object.fromEntries(Object.entries(errors).sort(([a], [b]) => place(a) - place(b)));
}

/** The form as it was sent, with everything that is wrong with it. */
export function replyTo(uploads: Uploads, schema: z.ZodType, problems: Problems = {}): FormReply {
  const { formErrors = [], fieldErrors, amend } = problems;
  const result = parseForm(uploads.fields, schema).reply();
  const errors = {
    ...result.error,
    ...uploads.errors,
    ...fieldErrors,
    ...(formErrors.length > 0 && { "": formErrors }),
  };
  const error = inPageOrder(errors, schema);
  return {
    id: randomToken(),
    form: uploads.fields.get(formIdField) ?? undefined,
    files: uploads.files,
    result: { ...result, error, initialValue: { ...result.initialValue, ...amend } },
  };
}

/** A form that has been merged with a colleague's save, for its sender to look over. */
export function replyToConflict(
  merged: Uploads,
  schema: z.ZodType,
  clashes: Record<string, string>,
  conflict: EditConflict,
): FormReply {
  const warning = "Your colleague changed this too. If you save, yours replaces theirs.";
  const fieldErrors = Object.fromEntries(Object.keys(clashes).map((name) => [name, [warning]]));
  const formErrors = [`${conflict.message} The form now has their other changes in it.`];
  return { ...replyTo(merged, schema, { formErrors, fieldErrors }), clashes };
}
