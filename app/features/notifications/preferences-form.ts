import { z } from "zod";
import { checkbox } from "~/lib/fields";
import { mailFrequencies } from "./preferences";

export const preferencesForm = z.object({
  mailFrequency: z.enum(mailFrequencies, "Choose how often we should email you."),
  marketing: checkbox,
});
