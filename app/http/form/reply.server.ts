import { z } from "zod";
import { formIdField, type FormReply } from "~/lib/forms/form-reply";
import { randomToken } from "~/platform/tokens.server";
import { parseForm } from "./parse-form.server";
import type { Uploads } from "./uploads.server";

interface Problems {
  formErrors?: string[];
  fieldErrors?: Record<string, string[]>;
  amend?: Record<string, string>;
}

/** A schema lists its fields in the order of the page, and the error summary follows it. */
function inPageOrder<T>(errors: Record<string, T>, schema: z.ZodType): Record<string, T> {
  const fields = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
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
