import { z } from "zod";
import { EditConflict } from "~/lib/errors";
import { mergeEdits, type FormValues } from "~/lib/forms/merge-edits";
import type { Uploads } from "./uploads.server";

export interface Merged {
  uploads: Uploads;
  /** Set when the person has to look before it is saved. */
  problems?: { formErrors: string[]; fieldErrors: Record<string, string[]> };
}

/** Puts a form together with what a colleague saved while it was open. */
export function mergeWithSaved(
  uploads: Uploads,
  schema: z.ZodType,
  saved: FormValues,
  conflict: EditConflict,
): Merged {
  const editable = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const { fields, clashes, stateChanged } = mergeEdits(uploads.fields, saved, editable);
  const fieldErrors = Object.fromEntries(
    Object.entries(clashes).map(([field, theirs]) => [
      field,
      [
        `Your colleague changed this too. If you save, yours replaces theirs.`,
        `Theirs: ${theirs || "nothing"}`,
      ],
    ]),
  );
  // Nobody publishes words that they have not seen, or undoes a publication that they did not know of.
  const publishes = saved.state === "draft" && fields.get("intent") === "publish";
  const needsALook = publishes || stateChanged || Object.keys(clashes).length > 0;
  const formErrors = [`${conflict.message} The form now has their other changes in it.`];
  return {
    uploads: { ...uploads, fields },
    problems: needsALook ? { formErrors, fieldErrors } : undefined,
  };
}
