import { z } from "zod";
import * as field from "~/lib/forms/fields";
import { ageBandField, nameFields } from "./person-form";

export const ownDetailsForm = z.object({
  ...nameFields,
  displayName: field.optional(field.line({ label: "Display name", max: 60 })),
  // A company account is not asked.
  ageBand: ageBandField.optional(),
  /** What the form opened with, so that an old tab cannot undo a correction. */
  ageBandShown: z.string().optional(),
  photo: field.upload,
});

export type OwnDetails = z.output<typeof ownDetailsForm>;
