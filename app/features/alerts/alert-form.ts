import { z } from "zod";
import * as field from "~/lib/forms/fields";
import { fromQuery } from "./alert";

const frequency = z.enum(["daily", "weekly"], "Choose how often we should email you.");

export const alertForm = z.object({
  // The search for all jobs is an empty string, which arrives as no value.
  search: z.string().optional().transform(fromQuery),
  frequency,
});

export const frequencyForm = z.object({ id: field.id, frequency });
export const removeAlertForm = z.object({ id: field.id });
