import type { z } from "zod";
import { formIdField, type FormReply } from "~/lib/form-reply";
import { randomToken } from "~/platform/tokens.server";
import { parseForm } from "./parse-form.server";
import type { Uploads } from "./uploads.server";

interface Problems {
  formErrors?: string[];
  fieldErrors?: Record<string, string[]>;
  amend?: Record<string, string>;
}

/** The form as it was sent, with everything that is wrong with it. */
export function replyTo(uploads: Uploads, schema: z.ZodType, problems: Problems = {}): FormReply {
  const { formErrors = [], fieldErrors, amend } = problems;
  const result = parseForm(uploads.fields, schema).reply();
  const error = {
    ...result.error,
    ...uploads.errors,
    ...fieldErrors,
    ...(formErrors.length > 0 && { "": formErrors }),
  };
  return {
    id: randomToken(),
    form: uploads.fields.get(formIdField) ?? undefined,
    files: uploads.files,
    result: { ...result, error, initialValue: { ...result.initialValue, ...amend } },
  };
}
